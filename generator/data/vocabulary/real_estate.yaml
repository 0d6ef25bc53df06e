# Real estate. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
real estate: {same: [property, house, 房产, 房源, 房屋, 不动产], cues: [房子, 这套房]}
apartment: {same: [flat, condo, 公寓, 套房], cues: [单间, 几居]}
apartment building: {same: [office building, 楼栋, 楼宇, 大楼], cues: [几号楼, 哪栋]}
floor: {same: [storey, 楼层], cues: [几楼]}
floor plan: {same: [户型, 平面图], cues: [几室, 格局]}
floor area: {same: [square footage, 面积], cues: [多少平, 几平]}
neighborhood: {same: [neighbourhood, 小区, 社区, 街区], cues: [地段]}
lease: {same: [tenancy, 租约, 租赁, 租房合同], cues: [续租, 退租]}
rent: {same: [rental, 租金, 房租, 出租], cues: [租房, 交租]}
landlord: {same: [homeowner, 房东, 业主]}
renter: {same: [resident, occupant, 租客, 住户, 房客], cues: [住的人]}
realtor: {same: [broker, 经纪人, 中介]}
property viewing: {same: [house viewing, open house, 看房, 带看]}
valuation: {same: [估价, 估值], cues: [worth, 值多少]}
property management: {same: [物业, 物业费]}
vacancy: {same: [vacant, 空置, 空房], cues: [没人住]}
amenity: {same: [facility, 设施, 配套], cues: [有没有电梯]}
land parcel: {same: [land, 地块, 土地]}
title deed: {same: [deed, 产权, 房产证], cues: [过户]}
renovation: {same: [装修, 翻新]}
down payment: {same: [首付]}
new development: {same: [楼盘, 新房], cues: [开盘]}
resale home: {same: [二手房]}
school district: {same: [学区], cues: [对口学校]}
move-in: {same: [move in, 入住, 交房], cues: [搬进去]}
property inspection: {same: [home inspection, 验房]}
bedroom: {same: [卧室], cues: [几室, 主卧]}
utility bill: {same: [水电费, 燃气费], cues: [交电费]}
