# Shops and orders. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
order: {same: [订单], cues: [purchase, bought, 这单, 那单, 下单, 单子, 买的, 一单]}
order item: {same: [line item, order line, 订单项, 订单明细], cues: [买了啥]}
product: {same: [goods, merchandise, spu, 商品, 产品], cues: [sell, 东西, 宝贝, 卖的, 货品]}
sku: {same: [variant, 规格, 单品, 款式], cues: [size and color, 尺码, 型号]}
brand: {same: [品牌], cues: [牌子]}
catalog: {same: [catalogue, 商品目录, 目录]}
cart: {same: [basket, shopping cart, 购物车, 购物袋], cues: [加购, 车里, 想买]}
checkout: {same: [结算, 结账, 收银台], cues: [ready to pay, 去付款, 买单]}
price: {same: [pricing, 价格, 定价, 单价, 售价], cues: [how much, cost, 多少钱, 涨价, 降价, 贵, 便宜]}
discount: {same: [折扣, 优惠], cues: [percent off, cheaper, 打折, 便宜点, 几折]}
coupon: {same: [voucher, promo code, promotion code, 优惠券, 代金券, 优惠码, 券], cues: [满减, 抵扣]}
promotion: {same: [promo, 促销, 优惠活动], cues: [on sale, deal, 大促, 搞活动, 满减]}
flash sale: {same: [seckill, 秒杀, 限时购, 抢购], cues: [限时抢]}
group buy: {same: [group buying, 拼团, 团购], cues: [拼单, 成团]}
bargain: {same: [砍价], cues: [砍一刀]}
presale: {same: [preorder, pre-order, 预售, 预购], cues: [定金]}
gift card: {same: [礼品卡, 储值卡, 购物卡]}
gift: {same: [赠品, 礼物, 礼品], cues: [freebie, 送的]}
shop: {same: [store, storefront, 店铺, 门店, 商店, 商城], cues: [店里, 这家店, 网店]}
merchant: {same: [seller, 商家, 商户, 卖家], cues: [店主, 老板]}
buyer: {same: [shopper, 买家, 购买人], cues: [谁买的]}
wishlist: {same: [wish list, 心愿单, 愿望单], cues: [want later, 想要的, 种草]}
review: {same: [评价, 点评, 评审], cues: [what people think, 好评, 差评, 口碑, 晒单]}
rating: {same: [rate, score, 评分, 打分], cues: [stars, out of ten, 几分, 几星, 打个分]}
after-sales: {same: [aftersale, after sale, rma, 售后, 维权], cues: [broken, 坏了, 质量问题]}
goods return: {same: [return, 退货], cues: [send back, 寄回, 退回去, 不合适]}
exchange: {same: [换货, 兑换], cues: [swap for, 换一件, 换个码]}
shipping address: {same: [delivery address, 收货地址, 收件地址], cues: [send it to, 寄到, 送到, 搬家]}
loyalty points: {same: [points, reward point, 积分], cues: [攒的分, 积分换]}
loyalty member: {same: [vip, loyalty, 会员], cues: [会员卡, 贵宾]}
member level: {same: [membership tier, 会员等级], cues: [金卡, 成长值]}
daily check-in: {same: [签到], cues: [连签, 每日打卡]}
browsing history: {same: [footprint, 浏览记录, 足迹], cues: [looked at, 看过的, 逛过]}
affiliate: {same: [distributor, 分销, 推广员, 分销商], cues: [下线, 带货]}
commission: {same: [brokerage, 佣金, 提成, 返佣], cues: [抽成]}
sales: {same: [sale, 销售, 销量, 销售额], cues: [sold, 卖了多少, 卖得, 业绩]}
product listing: {same: [商品刊登, 在售商品], cues: [挂出去卖]}
bundle: {same: [combo, 套装, 组合商品, 套餐], cues: [搭配]}
auction: {same: [拍卖, 竞拍], cues: [起拍]}
bid: {same: [出价, 竞价, 投标]}
point of sale: {same: [pos, 收银, 收银机], cues: [刷卡机]}
warranty: {same: [保修, 质保], cues: [在保, 过保]}
lottery: {same: [raffle, lucky draw, 抽奖], cues: [中奖, 转盘]}
prize: {same: [reward, 奖品, 奖励]}
pickup: {same: [self pickup, 自提, 取货, 取件], cues: [自己拿, 到店取]}
marketplace: {same: [市场, 集市]}
