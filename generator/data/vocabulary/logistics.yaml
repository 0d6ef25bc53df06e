# Logistics and inventory. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
shipment: {same: [shipping, ship, 发货, 运单, 货运], cues: [寄出, 发出, 寄件, 发没发]}
delivery: {same: [配送, 派送, 送货, 投递], cues: [arrive, 送到, 送达, 啥时候到]}
tracking: {same: [物流, 物流轨迹, 追踪, 跟踪], cues: [where is my, 到哪了, 快递到, 走到哪]}
tracking number: {same: [waybill, 运单号, 快递单号, 物流单号]}
carrier: {same: [courier, express, 承运商, 快递公司, 快递, 物流公司], cues: [哪家快递]}
parcel: {same: [package, 包裹, 快件], cues: [箱子]}
shipping label: {same: [面单, 快递单], cues: [打单]}
freight: {same: [shipping rate, shipping fee, postage, 运费, 邮费], cues: [包邮, 寄过去多少]}
warehouse: {same: [depot, 仓库, 库房], cues: [哪个仓, 仓里]}
inventory: {same: [stock, 库存, 存货], cues: [in stock, sold out, how many left, 有货, 没货, 缺货, 还剩几件, 断货]}
inbound: {same: [stock in, goods receipt, 入库, 收货], cues: [到货, 进货]}
outbound: {same: [stock out, 出库], cues: [领料, 提货]}
stocktake: {same: [stock count, cycle count, 盘点, 盘库], cues: [账实不符]}
stock transfer: {same: [调拨, 移库], cues: [调货]}
storage bin: {same: [bin, shelf, 库位, 货架, 货位], cues: [放哪了]}
lot: {same: [lot number, 批次, 批号], cues: [这批货]}
supplier: {same: [vendor, 供应商, 供货商], cues: [厂家, 进货方]}
purchase order: {same: [po, procurement, purchasing, 采购, 采购单], cues: [进货, 订货]}
replenishment: {same: [restock, reorder, 补货], cues: [快卖完]}
picking: {same: [pick list, 拣货, 配货]}
packing: {same: [装箱, 打包, 包装]}
fulfillment: {same: [fulfilment, 履约, 订单履行], cues: [发货]}
customs: {same: [海关, 报关, 清关], cues: [关税]}
pallet: {same: [托盘, 栈板]}
cargo: {same: [货物, 集装箱], cues: [货柜]}
weight: {same: [重量, 体重], cues: [how heavy, 多重, 几斤, 公斤]}
driver: {same: [rider, 司机, 骑手, 配送员], cues: [师傅, 小哥]}
fleet: {same: [车队]}
dispatching: {same: [派车, 派单, 调度]}
recipient: {same: [receiver, consignee, 收件人, 收货人, 接收人], cues: [寄给谁, 发给谁]}
sender: {same: [shipper, 发件人, 寄件人, 发送者], cues: [谁发的, 谁寄的]}
material: {same: [物料, 原料, 素材], cues: [材料]}
bill of materials: {same: [bom, 物料清单], cues: [用料]}
production order: {same: [manufacturing, 生产单, 生产工单, 生产计划], cues: [排产]}
quality inspection: {same: [qc, 质检, 验货], cues: [合格, 次品]}
eta: {same: [estimated arrival, 预计到达, 预计送达], cues: [when will it, 几天到, 多久到]}
