# Banking, accounting and investing. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
bank: {same: [银行], cues: [开户行, routing number]}
bank account: {same: [iban, 银行账户, 银行账号, checking account, current account, 结算账户], cues: [对公账户, 卡里, routing number, account number, 储蓄卡]}
money transfer: {same: [transfer, wire, remittance, 转账, 汇款, bank transfer, ach, sepa, 电汇], cues: [send money, 转钱, 打钱, 汇给, move money, wire them, 转一笔, 划款]}
statement: {same: [对账单, 结单, bank statement, 银行流水], cues: [月结, 月账单, monthly summary]}
standing order: {same: [recurring payment, 定期转账, 定期付款, scheduled payment, autopay], cues: [每月自动转, pay every month, 自动转账]}
loan: {same: [lending, 贷款, 借款, credit line, 借贷], cues: [borrow, 借钱, financing, 借一笔, 放款]}
repayment: {same: [还款], cues: [pay off, 还钱, 还贷, pay down, 提前还]}
interest: {same: [interest rate, 利息, 利率, apr], cues: [年化, yield, 几厘]}
mortgage: {same: [房贷, 按揭, 抵押, home loan], cues: [月供, refinance, 供房]}
credit score: {same: [credit report, 信用分, 征信, credit rating], cues: [creditworthy, 信用怎么样]}
savings account: {same: [储蓄, 存款, term deposit], cues: [攒钱, 定存, rainy day, nest egg, 存了多少, my savings]}
stock: {same: [equity, ticker, 股票, 个股, 证券, stock symbol], cues: [股价, 这只股, share price, a股, 美股, 港股, shares of]}
market quote: {same: [market data, quote, 行情, ticker price, 报价行情], cues: [trading at, 现价, 涨了, 跌了, going for, up or down, 涨跌幅]}
candlestick: {same: [kline, ohlc, candle, k线, ohlcv, price bar], cues: [日线, 开盘价, 收盘价, price history, 分时]}
portfolio: {same: [投资组合, 组合], cues: [my investments, 我的投资]}
investment holding: {same: [position, 持仓, 仓位, 头寸, 持有, portfolio holding, stock holding], cues: [what i own, 手里有, 买了哪些, bags, how many shares, 重仓, 套牢, my holdings]}
trade: {same: [成交, 买卖, 交易, 成交记录], cues: [buy, sell, 买入, 卖出, go long, go short, filled, 建仓, 平仓, 清仓]}
order book: {same: [depth, 盘口, 订单簿, 深度, orderbook], cues: [挂单, 买一, bid ask, 卖一]}
fund: {same: [etf, mutual fund, 基金, 理财产品], cues: [净值, 定投, index fund, 申购, 赎回]}
bond: {same: [债券], cues: [国债, treasuries, fixed income]}
derivative: {same: [futures, 期货, 期权, 衍生品], cues: [hedge, 对冲]}
dividend: {same: [分红, 股息, 派息], cues: [ex date, 除权]}
market index: {same: [指数, 股指], cues: [大盘, how's the market]}
cryptocurrency: {same: [crypto, coin, 加密货币, 数字货币, 代币, stablecoin, 虚拟货币], cues: [币价, 炒币, altcoin, hodl]}
blockchain: {same: [区块链, 链上], cues: [区块, on chain, block height]}
watchlist: {same: [watch list, 自选, 关注列表, 待看], cues: [keep an eye, watch later, 想看, 以后看, 稍后看]}
profit: {same: [pnl, profit and loss, 利润, 盈亏, 损益, net income, 毛利, 净利], cues: [赚了多少, 亏了, in the red, in the black, making money, 挣了]}
margin: {same: [leverage, 杠杆, 融资融券], cues: [爆仓, liquidation]}
risk: {same: [风险, 风控], cues: [safe, 靠不靠谱]}
fraud: {same: [欺诈, 诈骗, scam, 反欺诈], cues: [suspicious, 盗刷, 可疑, wasn't me, sketchy, 被骗]}
insurance: {same: [保险, 保单, insurance policy, 险种], cues: [投保, 保费, premium, deductible, 续保, am i covered]}
insurance claim: {same: [claim, 理赔, 索赔], cues: [出险, 赔付, fender bender, 报案]}
ledger: {same: [general ledger, 总账, 账本, 账簿, gl], cues: [记账, the books, bookkeeping, 账目]}
journal entry: {same: [会计凭证, 分录, 记账凭证, manual journal], cues: [做账, debit and credit, 入账]}
chart of accounts: {same: [会计科目, 科目], cues: [account code, 记哪个科目]}
budget: {same: [预算], cues: [overspend, 超支, 能花多少, spending cap, over budget, 还能花]}
expense: {same: [spending, 支出, 开销, 费用, expenditure], cues: [spent, 花了, 花销, where did the money go, blew, 钱花哪]}
asset: {same: [资产, fixed asset, 固定资产], cues: [家底, net worth, 净资产]}
depreciation: {same: [折旧, 摊销], cues: [book value, 残值]}
accounts receivable: {same: [应收, 应收账款], cues: [owe us, 欠我们, 回款, who owes, hasn't paid us, 没收回]}
payable: {same: [accounts payable, 应付, vendor bill, 应付账款], cues: [we owe, 欠供应商, bills to pay, 该付谁]}
financial statement: {same: [balance sheet, 财报, 财务报表, 资产负债表, income statement, 利润表], cues: [业绩报告, earnings report, 年报]}
cash flow: {same: [现金流, cashflow], cues: [runway, burn rate, 周转]}
atm: {same: [cash machine, 取款机, 自助机], cues: [取现, get cash]}
trial balance: {same: [试算平衡, 科目余额], cues: [books balance, 平不平]}
accounting period: {same: [fiscal year, fiscal period, 会计期间, 账期], cues: [close the books, month end, 结账]}
cost center: {same: [cost centre, 成本中心], cues: [which budget, 算哪个部门]}
accrual: {same: [计提, 预提], cues: [accrue]}
write-off: {same: [bad debt, 坏账], cues: [uncollectible, 收不回]}
aging report: {same: [aged receivables, 账龄], cues: [ninety days late, 欠了多久]}
petty cash: {same: [cash advance, 备用金, 借支], cues: [预支]}
tax return: {same: [tax filing, 纳税申报, 报税], cues: [file taxes, 汇算]}
withholding: {same: [代扣代缴, 个税], cues: [taken out of pay, 扣税]}
stop order: {same: [stop loss, take profit, 止损, 止盈], cues: [sell if it drops, 跌到就卖]}
limit order: {same: [market order, open order, 委托单, 限价单], cues: [buy at, 撤单]}
option chain: {same: [期权链], cues: [strike, calls and puts, 行权]}
funding rate: {same: [资金费率], cues: [perp, 永续]}
staking: {same: [质押], cues: [lock up coins, 挖矿]}
smart contract: {same: [智能合约], cues: [abi, 合约地址]}
gas fee: {same: [gas price, 矿工费], cues: [链上手续费]}
nft: {same: [数字藏品], cues: [mint, 铸造]}
ipo: {same: [新股], cues: [going public, 打新]}
market cap: {same: [市值], cues: [how big is the company, 市盈率]}
technical indicator: {same: [技术指标], cues: [moving average, rsi, macd, 均线]}
credit limit: {same: [授信, 信用额度], cues: [maxed out, 提额]}
overdraft: {same: [透支], cues: [went negative, 刷爆]}
collateral: {same: [抵押物, 担保], cues: [secured by, 押了]}
sanctions screening: {same: [aml, 反洗钱, 制裁名单], cues: [money laundering, 洗钱]}
pension: {same: [retirement account, 养老金, 年金], cues: [退休, retire]}
cheque: {same: [支票, 汇票], cues: [承兑, bounced check]}
