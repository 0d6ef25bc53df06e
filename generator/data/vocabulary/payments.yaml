# Payments and billing. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
payment: {same: [pay, 支付, 付款], cues: [paid, 付钱, 给钱, 付了, 交钱, 收款]}
charge: {same: [扣款, 收费, 扣费], cues: [扣钱, 刷了, 收钱]}
refund: {same: [退款, 退费], cues: [money back, 退钱, 钱退]}
invoice: {same: [发票, 账单], cues: [bill them, 开票, 抬头]}
bill: {same: [billing, 账单, 计费], cues: [owe, 花了多少, 欠费, 该交]}
receipt: {same: [收据, 小票, 回执], cues: [proof of payment, 付款凭证]}
subscription: {same: [订阅], cues: [recurring, every month, 包月, 包年, 自动续费, 会员到期]}
plan: {same: [套餐, 方案, 计划], cues: [哪一档, 档位]}
trial: {same: [free trial, 试用], cues: [体验期, 免费用]}
payment method: {same: [支付方式, 付款方式], cues: [how to pay, 用什么付, 绑卡, 换卡]}
card: {same: [bank card, credit card, debit card, 银行卡, 信用卡, 卡片], cues: [这张卡, 卡号, 刷卡]}
wallet: {same: [钱包], cues: [零钱]}
balance: {same: [余额], cues: [how much money, left in, 还有多少钱, 还剩, 账上]}
top-up: {same: [top up, topup, recharge, 充值], cues: [add money, 充钱, 充点]}
withdrawal: {same: [withdraw, cash out, 提现, 取款], cues: [取钱, 提出来]}
payout: {same: [disbursement, 打款, 出款, 代付], cues: [get paid, 到账, 结给]}
transaction: {same: [txn, tx, 交易, 流水], cues: [money in and out, 收支, 每一笔, 这笔]}
dispute: {same: [chargeback, 争议, 拒付, 纠纷], cues: [不认账, 申诉]}
fee: {same: [cost, 费用, 手续费], cues: [花费, 收多少]}
tax: {same: [vat, gst, 税费, 税务, 税], cues: [含税]}
tax rate: {same: [税率], cues: [几个点]}
tax id: {same: [tax number, 税号, 纳税人识别号]}
currency: {same: [币种, 货币], cues: [dollar, euro, 美元, 人民币, 欧元, 外币]}
exchange rate: {same: [fx, forex, 汇率], cues: [换汇, 兑美元]}
settlement: {same: [结算, 清算], cues: [结款]}
reconciliation: {same: [reconcile, 对账], cues: [账对不上, 核账]}
credit note: {same: [credit memo, 贷项通知单, 红字发票], cues: [红冲, 冲销]}
credit: {same: [信用, 赊账, 抵用金]}
quote: {same: [quotation, estimate, 报价, 报价单], cues: [报个价, 询价]}
installment: {same: [instalment, 分期], cues: [pay monthly, 分几期]}
deposit: {same: [押金, 保证金, 存款, 定金], cues: [存钱]}
payment link: {same: [支付链接, 付款链接, 收款码], cues: [link to pay]}
preauthorization: {same: [capture, authorization hold, 预授权, 请款], cues: [先冻结]}
mandate: {same: [direct debit, 代扣, 扣款授权], cues: [自动扣]}
revenue: {same: [income, earnings, 收入, 营收, 收益], cues: [made, 赚了, 进账, 营业额]}
overdue: {same: [past due, arrears, 逾期, 欠款], cues: [late, unpaid, 拖欠, 没付, 催款]}
revenue split: {same: [profit sharing, 分账, 分润, 分成]}
red packet: {same: [red envelope, 红包]}
donation: {same: [donate, 捐款, 捐赠], cues: [捐钱]}
tip: {same: [gratuity, 小费, 打赏]}
payee: {same: [beneficiary, 收款人, 受益人, 收款方], cues: [转给谁]}
payer: {same: [付款人, 付款方], cues: [谁付的]}
metered usage: {same: [meter, 计量, 按量计费], cues: [pay as you go]}
