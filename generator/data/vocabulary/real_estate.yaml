# Real estate. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
real estate: {same: [property, house, 房产, 房源, 房屋, 不动产, realty, 物业房源], cues: [房子, 这套房, homes for sale, place to live, 买房, 找房]}
apartment: {same: [flat, condo, 公寓, 套房, rental unit], cues: [单间, 几居, studio flat, two bed, 一居室]}
apartment building: {same: [office building, 楼栋, 楼宇, 大楼], cues: [几号楼, 哪栋, tower]}
floor: {same: [storey, 楼层], cues: [几楼, upstairs]}
floor plan: {same: [户型, 平面图, floorplan], cues: [几室, 格局, room layout, 几室几厅]}
floor area: {same: [square footage, 面积, sqft, 建筑面积], cues: [多少平, 几平, square feet, how big is the place, 平米]}
neighborhood: {same: [neighbourhood, 小区, 社区, 街区, 商圈], cues: [地段, part of town, safe area, 哪个片]}
lease: {same: [tenancy, 租约, 租赁, 租房合同, rental agreement], cues: [续租, 退租, break the lease, month to month, 租期]}
rent: {same: [rental, 租金, 房租, 出租, 月租], cues: [租房, 交租, per month for the place, 收租]}
landlord: {same: [homeowner, 房东, 业主, lessor], cues: [who owns the place, 房主]}
renter: {same: [resident, occupant, 租客, 住户, 房客, lessee, 租户], cues: [住的人, who lives, 谁在住]}
realtor: {same: [broker, 经纪人, 中介, estate agent, 置业顾问], cues: [listing agent, 找中介]}
property viewing: {same: [house viewing, open house, 看房, 带看, 约看], cues: [tour the place, see the house, 去看看房]}
valuation: {same: [估价, 估值, appraised value, 房价评估], cues: [worth, 值多少, what's it worth, 能卖多少]}
property management: {same: [物业, 物业费, hoa], cues: [building manager, 物业公司]}
vacancy: {same: [vacant, 空置, 空房, 空置率], cues: [没人住, empty units, sitting empty, 空着]}
amenity: {same: [facility, 设施, 配套], cues: [有没有电梯, pool, gym, pet friendly, 带车位]}
land parcel: {same: [land, 地块, 土地], cues: [acreage, 几亩]}
title deed: {same: [deed, 产权, 房产证], cues: [过户, who holds title, 房本]}
renovation: {same: [装修, 翻新, remodel], cues: [fix up, 重新装]}
down payment: {same: [首付], cues: [put down, 首付几成]}
new development: {same: [楼盘, 新房], cues: [开盘, new build]}
resale home: {same: [二手房]}
school district: {same: [学区], cues: [对口学校, good schools]}
move-in: {same: [入住, 交房], cues: [搬进去, get the keys]}
property inspection: {same: [home inspection, 验房], cues: [walkthrough]}
bedroom: {same: [卧室], cues: [几室, 主卧, beds, 几房]}
utility bill: {same: [水电费, 燃气费], cues: [交电费, water bill, 水费]}
property listing: {same: [挂牌, 房源信息], cues: [on the market, put it up for, 挂出去]}
comparable sale: {same: [comps, 成交案例], cues: [sold nearby, 同小区成交]}
rental application: {same: [租房申请], cues: [apply to rent, 想租]}
security deposit: {same: [租房押金], cues: [deposit back, 退押金]}
maintenance request: {same: [维修单, 报修单], cues: [leaky, clogged, 漏水, 堵了]}
move-out: {same: [退房, 退租], cues: [搬走, hand back the keys]}
eviction: {same: [清退], cues: [kick out the tenant, 赶租客]}
rent roll: {same: [租金台账], cues: [who paid rent, 收租情况]}
property tax: {same: [房产税, 契税]}
purchase offer: {same: [购房意向, 认购], cues: [make an offer, 下定]}
closing cost: {same: [交易税费], cues: [过户费, cash to close]}
land zoning: {same: [用地性质, zoning code], cues: [can i build, 规划用途]}
building permit: {same: [施工许可], cues: [报建]}
virtual tour: {same: [vr看房, 全景看房], cues: ["3d tour", 线上看房]}
bathroom: {same: [卫生间], cues: [baths, 几卫]}
foreclosure: {same: [法拍房], cues: [bank owned, 断供]}
occupancy: {same: [入住率, 出租率], cues: [how full, 住满]}
roommate: {same: [室友, 合租], cues: [flatshare, 拼租]}
