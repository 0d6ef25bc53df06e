# Logistics and inventory. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
shipment: {same: [shipping, 发货, 运单, 货运, consignment, 发货单], cues: [寄出, 发出, 寄件, 发没发, send out, went out, 寄走]}
delivery: {same: [配送, 派送, 送货, 投递, 配送单], cues: [arrive, 送到, 送达, 啥时候到, drop off, show up, doorstep, 送来]}
tracking: {same: [物流, 物流轨迹, 追踪, 跟踪, 物流信息], cues: [where is my, 到哪了, 快递到, 走到哪, where's my, in transit, stuck in, 到哪儿了]}
tracking number: {same: [waybill, 运单号, 快递单号, 物流单号, awb, tracking code], cues: [单号, consignment number]}
carrier: {same: [courier, express, 承运商, 快递公司, 快递, 物流公司, 物流商], cues: [哪家快递, who delivers, 走什么快递]}
parcel: {same: [package, 包裹, 快件], cues: [箱子, the box, 快递件]}
shipping label: {same: [面单, 快递单, 电子面单], cues: [打单, print a label, postage label, 贴单]}
freight: {same: [shipping rate, shipping fee, postage, 运费, 邮费, shipping cost, delivery fee, 配送费], cues: [包邮, 寄过去多少, cost to ship, 寄一下多少]}
warehouse: {same: [depot, 仓库, 库房, fulfillment center, distribution center, 仓储], cues: [哪个仓, 仓里, 哪个库房, stockroom]}
inventory: {same: [stock, 库存, 存货, stock level, on hand, 库存量], cues: [in stock, sold out, how many left, 有货, 没货, 缺货, 还剩几件, 断货, running low, out of stock, do we have any, 还有货]}
inbound: {same: [stock in, goods receipt, 入库, 收货, 入库单, goods in], cues: [到货, 进货, truck arrived, 收到货]}
outbound: {same: [stock out, 出库, 出库单, goods out], cues: [领料, 提货, 出货, leaving the warehouse]}
stocktake: {same: [stock count, cycle count, 盘点, 盘库, inventory count, 盘点单], cues: [账实不符, count doesn't match, 盘亏]}
stock transfer: {same: [调拨, 移库, transfer order, 调拨单], cues: [调货, between warehouses, 挪货]}
storage bin: {same: [bin, shelf, 库位, 货架, 货位, bin location, 储位], cues: [放哪了, which aisle, 哪个架]}
lot number: {same: [批次, 批号, batch number, stock lot], cues: [这批货, which lot]}
supplier: {same: [vendor, 供应商, 供货商, 供方], cues: [厂家, 进货方, who we buy from, 从哪进]}
purchase order: {same: [po, procurement, purchasing, 采购, 采购单, purchaseorder, 采购订单], cues: [进货, 订货, order from the vendor, 采一批]}
replenishment: {same: [restock, reorder, 补货], cues: [快卖完, order more, 再进点]}
order picking: {same: [pick list, 拣货, 配货, picklist, 拣货单, picking task], cues: [pull the items, 找货]}
packing: {same: [装箱, 打包, 包装, packing slip, packing list, 装箱单], cues: [box up, 封箱]}
fulfillment: {same: [履约, 订单履行], cues: [发货, pick and pack, ready to ship]}
customs clearance: {same: [海关, 报关, 清关, customs declaration, clear customs, customs broker], cues: [关税, duties, tariff, hs code, 卡关, through customs, at customs]}
pallet: {same: [托盘, 栈板], cues: [skid, 码垛]}
cargo: {same: [货物, 集装箱], cues: [货柜, truckload]}
weight: {same: [重量, 体重], cues: [how heavy, 多重, 几斤, 公斤]}
driver: {same: [rider, 司机, 骑手, 配送员, 快递员], cues: [师傅, 小哥, delivery guy, who's delivering, 谁送]}
fleet: {same: [车队], cues: [our trucks, 所有车]}
dispatching: {same: [派车, 派单, 调度], cues: [send a truck, 派个车]}
recipient: {same: [consignee, 收件人, 收货人, 接收人], cues: [寄给谁, 发给谁, addressed to, who gets]}
sender: {same: [shipper, 发件人, 寄件人, 发送者], cues: [谁发的, 谁寄的, who sent, who is it from]}
material: {same: [物料, 原料, 素材], cues: [材料, raw stock]}
bill of materials: {same: [bom, 物料清单], cues: [用料, what parts, 用哪些料]}
production order: {same: [生产单, 生产工单, 生产计划, manufacturing order], cues: [排产, production run]}
quality inspection: {same: [qc, 质检, 验货, quality check, 检验单], cues: [合格, 次品, defects, 抽检]}
eta: {same: [estimated arrival, 预计到达, 预计送达], cues: [when will it, 几天到, 多久到, how soon, get here, 还有多久到]}
proof of delivery: {same: [签收单, 签收证明], cues: [signed for, 谁签收]}
shipping manifest: {same: [manifest, 交接单, 舱单], cues: [handover sheet]}
bill of lading: {same: [bol, 提单], cues: [海运单]}
pickup request: {same: [揽收, 上门取件], cues: [come collect, 来取件]}
return label: {same: [退货面单], cues: [prepaid label, 退件]}
delivery exception: {same: [异常件], cues: [lost package, never arrived, 丢件, 拒收]}
parcel locker: {same: [locker, 快递柜, 驿站], cues: [取件码]}
stock adjustment: {same: [inventory adjustment, 库存调整, 报损], cues: [shrinkage, 损耗]}
stock reservation: {same: [库存预占, 锁库], cues: [set aside, 留货]}
safety stock: {same: [reorder point, low stock, 安全库存, 库存预警], cues: [快没货, about to run out]}
stock movement: {same: [库存流水, 出入库记录], cues: [ins and outs, 进出明细]}
putaway: {same: [put away, 上架单], cues: [归位, shelve]}
picking wave: {same: [波次], cues: [合单拣]}
advance shipping notice: {same: [asn, 到货通知单], cues: [预报入库]}
purchase requisition: {same: [purchase request, 请购单, 采购申请], cues: [申请买, ask to buy]}
address validation: {same: [地址校验], cues: [deliverable address, 地址对不对]}
transit time: {same: [时效], cues: [how many days to ship, 寄几天]}
cold chain: {same: [冷链], cues: [refrigerated, 冷藏]}
vessel: {same: [voyage, 船舶, 船期], cues: [靠港]}
work center: {same: [workstation, 工作中心, 产线], cues: [车间]}
production step: {same: [工序, 工艺路线], cues: [报工]}
cash on delivery: {same: [cod, 货到付款, 到付], cues: [代收货款, pay at the door]}
package dimensions: {same: [体积, 长宽高], cues: [how big is the box, 抛重]}
