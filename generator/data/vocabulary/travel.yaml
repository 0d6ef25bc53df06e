# Travel, maps and weather. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
flight: {same: [航班, 机票], cues: [fly, plane, 飞机, 飞往, 飞去]}
airport: {same: [机场], cues: [航站楼]}
airline: {same: [航空公司, 航司]}
hotel: {same: [lodging, accommodation, 酒店, 宾馆, 住宿], cues: [place to stay, 住哪, 民宿]}
room: {same: [房间, 客房, 房型], cues: [大床, 标间]}
booking: {same: [reservation, 预订, 预定, 订位], cues: [book, reserve, 订个, 订的, 订一]}
itinerary: {same: [trip, journey, 行程, 旅程], cues: [出行, 旅游]}
passenger: {same: [traveler, traveller, 乘客, 旅客], cues: [乘机人, 出行人]}
seat map: {same: [seat, 座位, 选座], cues: [window, aisle, 靠窗, 过道]}
baggage: {same: [luggage, 行李], cues: [托运]}
check-in: {same: [checkin, 值机, 入住], cues: [boarding pass, 登机牌]}
fare: {same: [票价, 车费], cues: [多少钱一张]}
rebooking: {same: [rebook, 改签], cues: [换一班]}
train: {same: [rail, 火车, 高铁, 列车], cues: [动车, 车次]}
transit: {same: [bus, subway, metro, 公交, 地铁, 公共交通], cues: [换乘, 几路]}
station: {same: [车站, 站点], cues: [哪一站]}
departure: {same: [depart, 出发, 起飞], cues: [几点走, 发车]}
arrival: {same: [arrive, 到达, 抵达], cues: [几点到, 落地]}
delay: {same: [延误, 晚点], cues: [on time, 准点]}
taxi: {same: [ride, cab, 出租车, 网约车, 打车], cues: [叫车, 叫个车]}
car rental: {same: [租车]}
visa: {same: [passport, 签证, 护照]}
attraction: {same: [sight, 景点, 景区], cues: [things to do, 好玩的, 去哪玩]}
map: {same: [地图]}
location: {same: [geolocation, 位置, 定位, 地点], cues: [where, 在哪, 哪里]}
address: {same: [addr, 地址], cues: [住哪, 门牌]}
coordinate: {same: [latitude, longitude, lat, lng, 坐标, 经纬度], cues: [gps]}
geocoding: {same: [geocode, 地理编码, 地址解析], cues: [地址转坐标]}
directions: {same: [route, 路线, 导航, 路径规划], cues: [how to get, 怎么走, 怎么去]}
distance: {same: [距离], cues: [how far, 多远, 几公里]}
nearby: {same: [附近, 周边], cues: [near me, closest, around here, 最近的, 旁边]}
place: {same: [poi, point of interest, 地点, 场所], cues: [地方]}
city: {same: [城市], cues: [哪个市]}
country: {same: [nation, 国家], cues: [哪国]}
province: {same: [省份, 州省], cues: [哪个省]}
postal code: {same: [zip code, postcode, 邮编, 邮政编码]}
road traffic: {same: [congestion, 路况, 拥堵], cues: [堵不堵, 堵车]}
elevation: {same: [altitude, 海拔]}
weather: {same: [天气], cues: [rain, umbrella, sunny, 下雨, 带伞, 冷不冷, 热不热]}
temperature: {same: [temp, 温度, 气温], cues: [how hot, how cold, 几度, 多少度]}
humidity: {same: [湿度], cues: [潮湿, 干燥]}
precipitation: {same: [rainfall, 降水, 降雨], cues: [snow, 下雨, 下雪]}
wind: {same: [风速, 风力, 风向], cues: [刮风, 风大]}
air quality: {same: [aqi, 空气质量], cues: [smog, 雾霾, pm2.5]}
sunrise: {same: [sunset, 日出, 日落], cues: [天亮, 天黑]}
