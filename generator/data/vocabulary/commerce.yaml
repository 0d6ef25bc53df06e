# Shops and orders. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
order: {same: [订单, sales order, 销售单], cues: [purchase, bought, 这单, 那单, 下单, 单子, 买的, 一单, what i bought, 拍下, 买过, i ordered, placed an order]}
order item: {same: [line item, order line, 订单项, 订单明细, lineitem, 子订单], cues: [买了啥, what's in the order, 单里]}
product: {same: [goods, merchandise, spu, 商品, 产品, commodity, 货物], cues: [sell, 东西, 宝贝, 卖的, 货品, stuff we sell, we carry, 上新, 这款]}
sku: {same: [variant, 规格, 单品, 款式, variation, product option, 商品规格], cues: [size and color, 尺码, 型号, colorway, which size, 码数]}
brand: {same: [品牌, manufacturer, 厂牌], cues: [牌子, who makes, 哪个牌]}
catalog: {same: [catalogue, 商品目录, 目录], cues: [what we sell, 卖哪些]}
cart: {same: [basket, shopping cart, 购物车, 购物袋, trolley, shopping bag, cart item], cues: [加购, 车里, 想买, in my bag, before checkout, 凑单]}
checkout: {same: [结算, 结账, 收银台, checkout session], cues: [ready to pay, 去付款, 买单, ring up, place the order, 提交订单]}
price: {same: [价格, 定价, 单价, 售价, unit price, 价钱, 标价], cues: [how much, cost, 多少钱, 涨价, 降价, 便宜, mark up, pricey, 调价, 改价, 卖多少, 太贵, 贵不贵]}
discount: {same: [折扣, 优惠, markdown, price rule, 减免], cues: [percent off, cheaper, 打折, 便宜点, 几折, knock off, money off, half off, 让利, 立减]}
coupon: {same: [voucher, promo code, promotion code, 优惠券, 代金券, 优惠码, 券, discount code, couponcode, 折扣码, 卡券], cues: [满减, 抵扣, code at checkout, 领券, 发券]}
promotion: {same: [promo, 促销, 优惠活动, special offer, 满赠], cues: [on sale, deal, 大促, 搞活动, 满减, bogo, buy one get one, specials, 买一送一]}
flash sale: {same: [seckill, 秒杀, 限时购, 抢购, lightning deal, 限时折扣], cues: [限时抢, doorbuster, 整点抢]}
group buy: {same: [拼团, 团购], cues: [拼单, 成团, buy together]}
bargain: {same: [砍价], cues: [砍一刀, haggle]}
presale: {same: [preorder, pre-order, 预售, 预购], cues: [定金, before launch, 尾款]}
gift card: {same: [礼品卡, 储值卡, 购物卡, giftcard, gift certificate, 礼券], cues: [卡密, prepaid card, 送人的卡]}
gift: {same: [赠品, 礼物, 礼品], cues: [freebie, 送的]}
shop: {same: [store, storefront, 店铺, 门店, 商店, 商城, outlet store, 网店], cues: [店里, 这家店, our location, 开店, 分店]}
merchant: {same: [seller, 商家, 商户, 卖家, vendor, mch], cues: [店主, 老板, who sells, 入驻, 谁卖]}
buyer: {same: [shopper, 买家, 购买人], cues: [谁买的, who bought, who ordered, 下单的人]}
wishlist: {same: [wish list, 心愿单, 愿望单, 愿望清单], cues: [want later, 想要的, 种草, save for later, eyeing, 以后买]}
review: {same: [评价, 点评, 评审, testimonial], cues: [what people think, 好评, 差评, 口碑, 晒单, people saying, any good, worth it, 好不好, 怎么评]}
rating: {same: [score, 评分, 打分, 星级], cues: [stars, out of ten, 几分, 几星, 打个分, five star, how good, 几颗星]}
after-sales: {same: [aftersale, rma, 售后, 维权, 售后单], cues: [broken, 坏了, 质量问题, defective, damaged, wrong item, 发错货, 少发]}
goods return: {same: [退货, return request, 退货单, product return, order return], cues: [send back, 寄回, 退回去, 不合适, doesn't fit, return it, return this, 七天无理由]}
exchange: {same: [换货, 兑换], cues: [swap for, 换一件, 换个码]}
shipping address: {same: [delivery address, 收货地址, 收件地址, ship to, 收货信息], cues: [send it to, 寄到, 送到, 搬家, deliver to, moved house, 寄错地方]}
loyalty points: {same: [points, reward point, 积分, bonus points, 积分明细], cues: [攒的分, 积分换, miles, earned, 多少分]}
loyalty member: {same: [vip, loyalty, 会员], cues: [会员卡, 贵宾, rewards program, regulars]}
member level: {same: [membership tier, 会员等级, loyalty tier, vip level], cues: [金卡, 成长值, gold status, 升金卡]}
daily check-in: {same: [签到], cues: [连签, 每日打卡, login streak]}
browsing history: {same: [footprint, 浏览记录, 足迹], cues: [looked at, 看过的, 逛过]}
affiliate: {same: [distributor, 分销, 推广员, 分销商, 分销员], cues: [下线, 带货, referral link, 推广链接]}
commission: {same: [brokerage, 佣金, 提成, 返佣], cues: [抽成, their cut, kickback, 返点]}
sales: {same: [销售, 销量, 销售额, gmv, turnover], cues: [sold, 卖了多少, 卖得, 业绩, how much did we sell, takings, 出单]}
product listing: {same: [商品刊登, 在售商品], cues: [挂出去卖, put up for sale]}
bundle: {same: [combo, 套装, 组合商品, 套餐, kit], cues: [搭配, sold together, 打包卖]}
auction: {same: [拍卖, 竞拍], cues: [起拍, going once, highest bidder, 拍品]}
bid: {same: [出价, 竞价, 投标], cues: [outbid, 加价]}
point of sale: {same: [pos, 收银, 收银机], cues: [刷卡机, cash register, at the counter]}
warranty: {same: [保修, 质保, guarantee], cues: [在保, 过保, still covered, 保多久]}
lottery: {same: [raffle, lucky draw, 抽奖, sweepstake, giveaway], cues: [中奖, 转盘, spin the wheel, 抽一次]}
prize: {same: [reward, 奖品, 奖励], cues: [what did i win, 中了啥]}
pickup: {same: [self pickup, 自提, 取货, 取件, curbside, click and collect, 自提点], cues: [自己拿, 到店取, collect in store, 提货码]}
marketplace: {same: [市场, 集市]}
abandoned cart: {same: [abandoned checkout, 弃单, 弃购], cues: [didn't finish buying, 加购没买]}
draft order: {same: [草稿订单], cues: [order on behalf, 代客下单]}
price list: {same: [pricebook, price book, 价目表, 价格表], cues: [wholesale price, 批发价]}
sales channel: {same: [销售渠道], cues: [where we sell, 哪个平台卖]}
best seller: {same: [bestseller, 热销, 畅销], cues: [selling best, flying off, 卖得最好]}
new arrival: {same: [新品], cues: [just in, 新到]}
shipping template: {same: [shipping zone, shipping profile, 运费模板, 配送区域], cues: [free shipping, 偏远地区]}
shipping method: {same: [delivery method, shipping option, 配送方式], cues: [overnight, next day, 次日达]}
store credit: {same: [购物金, 储值], cues: [credit on account, 卡里的钱]}
cashback: {same: [rebate, 返现, 返利], cues: [返多少, get money back on]}
backorder: {same: [缺货订单, 到货通知], cues: [back in stock, 到货提醒]}
product collection: {same: [商品分组, 商品专题], cues: [curated, 专区]}
upsell: {same: [cross sell, 加价购, 搭售], cues: [bought together, 买了还买]}
purchase limit: {same: [限购], cues: [per customer, 每人限]}
redemption: {same: [核销, 兑换码, 兑换记录], cues: [cash in, 验券]}
order status: {same: [订单状态], cues: [has it shipped, 待发货, 待收货, 待付款]}
billing address: {same: [账单地址], cues: [address on the card, 账单寄到]}
trade-in: {same: [以旧换新], cues: [old one back, 旧机抵]}
size chart: {same: [size guide, 尺码表], cues: [will it fit, 穿多大]}
wholesale: {same: [批发], cues: [bulk pricing, 起订量]}
