# Travel, maps and weather. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
flight: {same: [航班, 机票, air ticket, 班机], cues: [fly, plane, 飞机, 飞往, 飞去, red eye, nonstop, one way, 直飞, 往返]}
airport: {same: [机场, iata], cues: [航站楼, fly out of, 哪个机场]}
airline: {same: [航空公司, 航司, air carrier], cues: [who flies, 哪家航空]}
hotel: {same: [lodging, accommodation, 酒店, 宾馆, 住宿, hostel, resort, 旅馆], cues: [place to stay, 住哪, 民宿, somewhere to stay, crash for the night, 住一晚]}
room: {same: [房间, 客房, 房型, room type], cues: [大床, 标间, king bed, suite, 单人间]}
booking: {same: [reservation, 预订, 预定, 订位, pnr, 预订单], cues: [订个, 订的, 订一, confirmation number, hold a spot, 订好的]}
itinerary: {same: [trip, journey, 行程, 旅程, travel plan, 行程单], cues: [出行, 旅游, getaway, my travels, 攻略]}
passenger: {same: [traveler, 乘客, 旅客, pax], cues: [乘机人, 出行人, who's flying, 同行人]}
seat map: {same: [seat, 座位, 选座, seatmap], cues: [window, aisle, 靠窗, 过道, legroom, exit row, 换座]}
baggage: {same: [luggage, 行李, checked bag], cues: [托运, carry on, suitcase, 超重]}
check-in: {same: [checkin, 值机, 入住], cues: [boarding pass, 登机牌]}
fare: {same: [票价, 车费, airfare], cues: [多少钱一张, cheap tickets, 特价票]}
rebooking: {same: [改签], cues: [换一班, change my flight, later flight, 换航班]}
railway train: {same: [rail, 火车, 高铁, 列车, railway, train ticket, train station, train schedule], cues: [动车, 车次, sleeper, 卧铺, 余票, by train, the train, next train]}
public transit: {same: [bus, subway, metro, 公交, 地铁, 公共交通, public transport, transit route, transit stop], cues: [换乘, 几路, tram, last bus, 末班车]}
station: {same: [车站, 站点], cues: [哪一站, nearest stop]}
departure: {same: [出发, 起飞, departing flight], cues: [几点走, 发车, take off, leaves at, 几点飞]}
arrival: {same: [到达, 抵达], cues: [几点到, 落地, touch down, get in at, 几点落, plane land]}
delay: {same: [延误, 晚点], cues: [on time, 准点, running late, held up, 晚了多久]}
taxi: {same: [ride, cab, 出租车, 网约车, 打车, rideshare, ride hailing], cues: [叫车, 叫个车, get me a car, need a lift, 打个车]}
car rental: {same: [租车, rental car, car hire], cues: [rent a car, 自驾]}
visa: {same: [passport, 签证, 护照], cues: [entry permit, 免签]}
attraction: {same: [sight, 景点, 景区, landmark, sightseeing], cues: [things to do, 好玩的, 去哪玩, must see, worth visiting, 打卡地]}
map: {same: [地图], cues: [drop a pin, 地图上]}
location: {same: [geolocation, 位置, 定位, 地点], cues: [where, 在哪, 哪里, whereabouts, 在什么地方]}
address: {same: [addr, 地址], cues: [住哪, 门牌, what street]}
coordinate: {same: [latitude, longitude, lat, lng, 坐标, 经纬度], cues: [gps, 经度, 纬度]}
geocoding: {same: [地理编码, 地址解析, geo code], cues: [地址转坐标, lat long for, 查坐标]}
directions: {same: [route, 路线, 导航, 路径规划, driving route, get directions, driving directions], cues: [how to get, 怎么走, 怎么去, fastest way, take me to, 咋走, directions to]}
distance: {same: [距离], cues: [how far, 多远, 几公里, miles from, how close, 离多远]}
nearby: {same: [附近, 周边], cues: [near me, closest, around here, 最近的, 旁边, close by, walking distance, around me, 就近]}
place: {same: [poi, point of interest, 地点, 场所], cues: [地方]}
city: {same: [城市], cues: [哪个市, which town]}
country: {same: [nation, 国家], cues: [哪国, overseas, 国外]}
province: {same: [省份, 州省], cues: [哪个省, which state]}
postal code: {same: [zip code, postcode, 邮编, 邮政编码]}
road traffic: {same: [congestion, 路况, 拥堵], cues: [堵不堵, 堵车, jam, rush hour, 堵吗]}
elevation: {same: [altitude, 海拔], cues: [how high, 多高]}
weather: {same: [天气, 天气预报], cues: [rain, umbrella, sunny, 下雨, 带伞, 冷不冷, 热不热, jacket, nice out, storm, 穿什么, 天咋样]}
temperature: {same: [temp, 温度, 气温], cues: [how hot, how cold, 几度, 多少度, degrees, chilly, 降温]}
humidity: {same: [湿度], cues: [潮湿, 干燥, muggy, damp]}
precipitation: {same: [rainfall, 降水, 降雨], cues: [snow, 下雨, 下雪, drizzle, pouring, 暴雨]}
wind: {same: [风速, 风力, 风向], cues: [刮风, 风大, gust, breezy, 几级风]}
air quality: {same: [aqi, 空气质量, pollution], cues: [smog, 雾霾, pm2.5, haze, mask, 空气好不好]}
sunrise: {same: [sunset, 日出, 日落], cues: [天亮, 天黑, get dark, dawn]}
flight status: {same: [航班动态], cues: [has it landed, 飞了没]}
boarding pass: {same: [登机牌], cues: [mobile pass, 电子登机]}
boarding gate: {same: [登机口], cues: [which gate, 哪个口]}
layover: {same: [stopover, connecting flight, 中转, 经停], cues: [转机, change planes]}
cabin class: {same: [舱位], cues: [business class, economy, 经济舱, 头等舱]}
frequent flyer: {same: [常旅客, 里程积分], cues: [air miles, 攒里程]}
cancellation policy: {same: [fare rule, 退改规则, 取消政策], cues: [refundable, 能不能退]}
rate plan: {same: [room rate, 房价], cues: [per night, 一晚多少]}
room availability: {same: [房态], cues: [rooms left, 还有房]}
hotel checkout: {same: [late checkout, 退房], cues: [晚点退]}
housekeeping: {same: [客房清洁], cues: [towels, 打扫房间]}
vacation rental: {same: [homestay, 民宿], cues: [whole house, 短租]}
guided tour: {same: [excursion, 跟团游, 一日游], cues: [tour guide, 导游]}
cruise: {same: [ferry, 邮轮, 轮渡], cues: [船票]}
airport transfer: {same: [shuttle, 接送机], cues: [pick me up at, 接机]}
reverse geocoding: {same: [逆地理编码], cues: [what's at these coordinates, 坐标转地址]}
distance matrix: {same: [travel time, isochrone, 通勤时间], cues: [how long to drive, 开车多久]}
toll: {same: [过路费], cues: [高速费, turnpike]}
gas station: {same: [petrol station, 加油站], cues: [哪里加油, fill the tank]}
bike share: {same: [共享单车], cues: [scooter, 骑车]}
weather alert: {same: [气象预警], cues: [hurricane, typhoon, 台风]}
uv index: {same: [紫外线], cues: [sunscreen, 防晒]}
tide: {same: [潮汐], cues: [surf, 涨潮]}
earthquake: {same: [地震], cues: [magnitude, 震级]}
travel advisory: {same: [entry requirement, 入境要求], cues: [safe to travel, 能不能入境]}
