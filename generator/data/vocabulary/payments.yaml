# Payments and billing. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
payment: {same: [pay, 支付, 付款, payment intent, 支付单, 支付订单], cues: [paid, 付钱, 给钱, 付了, 交钱, 收款, take money, cough up, went through, 付没付]}
charge: {same: [扣款, 收费, 扣费], cues: [扣钱, 刷了, 收钱, bill the card, run the card, got dinged, 被扣]}
refund: {same: [退款, 退费, 退款单], cues: [money back, 退钱, 钱退, give it back, reverse the charge, 退给他]}
invoice: {same: [发票, 账单, 电子发票], cues: [bill them, 开票, 抬头, send a bill, 开张票, 专票, 普票]}
bill: {same: [账单, 计费, 账单明细], cues: [owe, 花了多少, 欠费, 该交, what do i owe, 这月花, what's the damage]}
receipt: {same: [收据, 小票, 回执], cues: [proof of payment, 付款凭证, proof i paid, 凭据]}
subscription: {same: [订阅, recurring billing, 订阅计划], cues: [recurring, every month, 包月, 包年, 自动续费, 会员到期, stop billing, auto renew, 连续包月]}
plan: {same: [套餐, 方案, 计划, pricing plan, 资费], cues: [哪一档, 档位, which tier, pro tier, 换套餐]}
trial: {same: [free trial, 试用, trial period], cues: [体验期, 免费用, try before, 试用到期]}
payment method: {same: [支付方式, 付款方式, paymentmethod, payment source], cues: [how to pay, 用什么付, 绑卡, 换卡, card on file, pay with, 换个卡付]}
card: {same: [bank card, credit card, debit card, 银行卡, 信用卡, 卡片, payment card], cues: [这张卡, 卡号, 刷卡, plastic, last four, 尾号]}
wallet: {same: [钱包, ewallet, 电子钱包], cues: [零钱, 账户里的钱, stored value]}
balance: {same: [余额, available funds, 可用余额], cues: [how much money, left in, 还有多少钱, 还剩, 账上, how much do i have, 剩多少钱]}
top-up: {same: [topup, recharge, 充值], cues: [add money, 充钱, 充点, load money, add funds, 续点钱]}
withdrawal: {same: [cash out, 提现, 取款], cues: [取钱, 提出来, take money out, 提到卡]}
payout: {same: [disbursement, 打款, 出款, 代付, 结算款], cues: [get paid, 到账, 结给, hit my bank, pay the sellers, 啥时候到账]}
transaction: {same: [txn, tx, 交易, 流水, 交易记录, 交易明细], cues: [money in and out, 收支, 每一笔, 这笔, recent charges, went out, 进出账]}
dispute: {same: [chargeback, 争议, 拒付, 纠纷], cues: [不认账, 申诉, contest, bank reversed, 被拒付]}
fee: {same: [cost, 费用, 手续费, service fee, 费率], cues: [花费, 收多少, their cut, surcharge, 抽多少]}
tax: {same: [vat, gst, 税费, 税务, 税, sales tax, 增值税], cues: [含税, 交多少税, tax inclusive]}
tax rate: {same: [税率], cues: [几个点, what percent tax]}
tax id: {same: [tax number, 税号, 纳税人识别号], cues: [vat number, ein]}
currency: {same: [币种, 货币, ccy], cues: [dollar, euro, 美元, 人民币, 欧元, 外币, usd, eur, yen, pounds, 日元]}
exchange rate: {same: [fx, forex, 汇率, currency conversion], cues: [换汇, 兑美元, in dollars, to euros, 合多少人民币]}
settlement: {same: [结算, 清算], cues: [结款, funds clear]}
reconciliation: {same: [reconcile, 对账, 对账文件], cues: [账对不上, 核账, doesn't add up, match up, 差账]}
credit note: {same: [credit memo, 贷项通知单, 红字发票, creditnote], cues: [红冲, 冲销, overbilled, 开多了]}
credit: {same: [信用, 赊账, 抵用金]}
quote: {same: [quotation, estimate, 报价, 报价单], cues: [报个价, 询价, price it up, ballpark]}
installment: {same: [分期, bnpl, payment plan], cues: [pay monthly, 分几期, pay later, spread the cost, 先用后付]}
deposit: {same: [押金, 保证金, 存款, 定金], cues: [存钱, upfront]}
payment link: {same: [支付链接, 付款链接, 收款码, paylink], cues: [link to pay, link so they can pay, 发个收款]}
preauthorization: {same: [capture, authorization hold, 预授权, 请款, preauth], cues: [先冻结, put a hold, 预扣]}
mandate: {same: [direct debit, 代扣, 扣款授权], cues: [自动扣, pull from their bank]}
revenue: {same: [income, earnings, 收入, 营收, 收益, mrr, arr], cues: [made, 赚了, 进账, 营业额, bring in, how much did we make, top line, 挣多少]}
overdue: {same: [past due, arrears, 逾期, 欠款, delinquent], cues: [late, unpaid, 拖欠, 没付, 催款, behind on, hasn't paid, 欠着]}
revenue split: {same: [profit sharing, 分账, 分润, 分成], cues: [everyone's share, 怎么分钱]}
red packet: {same: [red envelope, 红包]}
donation: {same: [捐款, 捐赠], cues: [捐钱, chip in, fundraiser]}
tip: {same: [gratuity, 小费, 打赏], cues: [a little extra, 给点小费]}
payee: {same: [beneficiary, 收款人, 受益人, 收款方, counterparty], cues: [转给谁, who gets paid, 打给谁]}
payer: {same: [付款人, 付款方], cues: [谁付的, who paid]}
metered usage: {same: [meter, 计量, 按量计费, usage record, 用量计费], cues: [pay as you go, per use, 用多少算多少]}
invoice item: {same: [invoice line, invoiceitem, 账单项], cues: [add to the bill, 加一笔费用]}
upcoming invoice: {same: [下期账单], cues: [next bill, 下次扣多少]}
billing cycle: {same: [billing period, 计费周期, 账单日], cues: [几号扣, when am i billed]}
proration: {same: [按比例计费], cues: [mid cycle, 补差价]}
dunning: {same: [催缴, 催收], cues: [chase payment, 催他付]}
late fee: {same: [penalty, 滞纳金, 违约金], cues: [罚息, paid late]}
payment terms: {same: [付款条件], cues: [net 30, 月结]}
connected account: {same: [sub merchant, 子商户, 二级商户], cues: [onboard a seller, 进件]}
payment gateway: {same: [payment channel, 支付渠道, 支付通道], cues: [acquirer, 走哪个通道]}
card reader: {same: [payment terminal, 刷卡终端], cues: [tap to pay, pos机]}
virtual card: {same: [issued card, 虚拟卡], cues: [card for an employee, 开张卡]}
cardholder: {same: [持卡人], cues: [whose card, 谁的卡]}
spending control: {same: [spending limit, 消费限额], cues: [cap the card, 限制消费]}
escrow: {same: [担保交易, 资金托管], cues: [hold the money, 确认后放款]}
dispute evidence: {same: [争议证据, 举证], cues: [fight the chargeback, 提交证明]}
declined payment: {same: [支付失败], cues: [card declined, bounced, 扣不了]}
invoice title: {same: [发票抬头, 开票信息], cues: [开给谁]}
payment reversal: {same: [reversal, 冲正], cues: [撤销交易]}
payment password: {same: [支付密码, 交易密码], cues: [card pin, 付款密码]}
