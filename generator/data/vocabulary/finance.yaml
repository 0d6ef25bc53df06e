# Banking, accounting and investing. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
bank: {same: [银行], cues: [开户行]}
bank account: {same: [iban, 银行账户, 银行账号], cues: [对公账户, 卡里]}
money transfer: {same: [transfer, wire, remittance, 转账, 汇款], cues: [send money, 转钱, 打钱, 汇给]}
statement: {same: [对账单, 结单], cues: [月结]}
standing order: {same: [recurring payment, 定期转账, 定期付款], cues: [每月自动转]}
loan: {same: [lending, 贷款, 借款], cues: [borrow, 借钱]}
repayment: {same: [repay, 还款], cues: [pay off, 还钱, 还贷]}
interest: {same: [interest rate, 利息, 利率], cues: [年化]}
mortgage: {same: [房贷, 按揭, 抵押], cues: [月供]}
credit score: {same: [credit report, 信用分, 征信]}
savings: {same: [储蓄, 存款], cues: [攒钱, 定存]}
stock: {same: [equity, ticker, 股票, 个股, 证券], cues: [shares, 股价, 这只股]}
market quote: {same: [market data, quote, 行情], cues: [trading at, 现价, 涨了, 跌了]}
candlestick: {same: [kline, ohlc, candle, k线], cues: [日线, 开盘价, 收盘价]}
portfolio: {same: [投资组合, 组合], cues: [my investments, 我的投资]}
holding: {same: [position, 持仓, 仓位, 头寸], cues: [what i own, 手里有, 买了哪些]}
trade: {same: [trading, 成交, 买卖, 交易], cues: [buy, sell, 买入, 卖出]}
order book: {same: [depth, 盘口, 订单簿, 深度], cues: [挂单, 买一]}
fund: {same: [etf, mutual fund, 基金], cues: [净值, 定投]}
bond: {same: [债券], cues: [国债]}
derivative: {same: [futures, 期货, 期权, 衍生品]}
dividend: {same: [分红, 股息, 派息]}
market index: {same: [指数, 股指], cues: [大盘]}
cryptocurrency: {same: [crypto, coin, 加密货币, 数字货币, 代币], cues: [币价]}
blockchain: {same: [区块链, 链上], cues: [区块]}
watchlist: {same: [watch list, 自选, 关注列表, 待看], cues: [keep an eye, watch later, 想看, 以后看, 稍后看]}
profit: {same: [pnl, profit and loss, 利润, 盈亏, 损益], cues: [赚了多少, 亏了]}
margin: {same: [leverage, 杠杆, 融资融券], cues: [爆仓]}
risk: {same: [风险, 风控], cues: [safe, 靠不靠谱]}
fraud: {same: [欺诈, 诈骗], cues: [suspicious, 盗刷, 可疑]}
insurance: {same: [保险, 保单], cues: [covered, 投保, 保费]}
insurance claim: {same: [claim, 理赔, 索赔], cues: [出险, 赔付]}
ledger: {same: [general ledger, 总账, 账本, 账簿], cues: [记账]}
journal entry: {same: [会计凭证, 分录, 记账凭证], cues: [做账]}
chart of accounts: {same: [会计科目, 科目]}
budget: {same: [预算], cues: [overspend, 超支, 能花多少]}
expense: {same: [spending, spend, 支出, 开销, 费用], cues: [spent, 花了, 花销]}
asset: {same: [资产], cues: [家底]}
depreciation: {same: [折旧, 摊销]}
receivable: {same: [accounts receivable, 应收], cues: [owe us, 欠我们, 回款]}
payable: {same: [accounts payable, 应付], cues: [we owe, 欠供应商]}
financial statement: {same: [balance sheet, 财报, 财务报表, 资产负债表], cues: [业绩报告]}
cash flow: {same: [现金流]}
atm: {same: [cash machine, 取款机, 自助机], cues: [取现]}
