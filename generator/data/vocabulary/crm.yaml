# CRM and marketing. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
customer: {same: [cust, client, 客户, 顾客, clientele, 客户档案], cues: [客人, 甲方, 买家, who we sell to, 老客, 大客户]}
contact: {same: [联系人, 通讯录, address book], cues: [联系方式, 名片, their details, reach them, point person, 对接人]}
lead: {same: [prospect, 线索, 潜在客户, 潜客, mql, 销售线索], cues: [意向客户, 留资, inbound inquiry, 有意向, warm lead]}
opportunity: {same: [deal, 商机, oppty, opp, 销售机会], cues: [生意, 单子, 赢单, 丢单, closed won, closed lost, about to close, 谈的单, 成单]}
company: {same: [enterprise, business, corp, 公司, 企业, firm, 公司信息], cues: [这家, 单位, employer, 哪家公司]}
sales funnel: {same: [funnel, sales pipeline, 漏斗, 销售管道], cues: [deals by stage, 各阶段]}
stage: {same: [phase, 阶段, deal stage, 销售阶段], cues: [哪一步, move forward, negotiation, 推进到]}
follow-up: {same: [跟进, 回访, 跟进记录, followup, touchpoint], cues: [拜访, 联系过, circle back, touch base, check back, 跟一下]}
contract: {same: [合同, 合约, agreement, msa], cues: [签约, 签的, paperwork, nda, 续签]}
lead pool: {same: [公海, 线索池], cues: [没人跟, unclaimed leads]}
campaign: {same: [营销活动, 推广活动, 广告系列, 活动, 营销计划], cues: [投放, 搞促销, blast, marketing push, 推一波]}
audience: {same: [segment, cohort, 受众, 人群, 客群, 分群, 人群包], cues: [圈人, 这类用户, lookalike, 定向, ad targeting]}
mailing list: {same: [邮件列表, 订阅名单, contact list, distribution list, 邮件组], cues: [on the list, 群发名单]}
subscriber: {same: [订阅者, 订户], cues: [who signed up, 谁订了, opted in, readers, 订阅的人]}
newsletter: {same: [简报, 电子报, 营销邮件], cues: [weekly email, 每周邮件]}
advertisement: {same: [ad, advert, 广告], cues: [投放, 推广, boost, 买量, sponsored post]}
ad creative: {same: [creative, 广告创意, 广告素材], cues: [ad copy, 广告图]}
impression: {same: [曝光, 展示量], cues: [多少人看到, eyeballs, times shown, 展现]}
click: {same: [ctr, 点击, 点击率], cues: [点了, 点开, tapped on]}
conversion rate: {same: [转化, 转化率, cvr, conversion event, conversion goal, conversion tracking], cues: [成单率, turned into customers, 转化了]}
landing page: {same: [落地页, 着陆页], cues: [signup page, 推广页]}
survey: {same: [questionnaire, 问卷, 调查, 调研, 调查表], cues: [收集意见, ask customers, 填问卷]}
referral: {same: [推荐有礼, 转介绍, 拉新, invite code, 邀请奖励], cues: [refer a friend, 老带新, word of mouth, 介绍来]}
marketing attribution: {same: [utm, 归因, attribution model], cues: [哪个渠道来, where did they come from, 来源渠道]}
retention: {same: [留存, 保留], cues: [come back, 回头客]}
churn: {same: [流失, attrition], cues: [stopped using, 跑了, 不来了, lost customers, drop off, 不续费]}
persona: {same: [用户画像, 画像], cues: [typical customer, 什么样的人]}
page view: {same: [pv, uv, visit, 访问量, 浏览量, pageview, site traffic], cues: [how many people saw, 多少人看, 多少人来, visitors, 访客数]}
experiment: {same: [ab test, a/b test, 实验, 对照试验, split test, abtest], cues: [哪个效果好, which variant, 分桶]}
seo: {same: [搜索优化, 搜索排名], cues: [收录, rank on search, backlink]}
partner: {same: [reseller, 合作伙伴, 代理商, 经销商], cues: [channel sales, 渠道商]}
territory: {same: [销售区域, 片区], cues: [sales region, 哪片归谁]}
forecast: {same: [prediction, 预测, 预报, sales projection], cues: [expect, 预计, 会不会, on track to, next quarter, 能完成多少]}
goal: {same: [okr, 目标, sales target, 业绩目标], cues: [指标完成, hit the number, 达标]}
industry: {same: [sector, 行业], cues: [板块, line of business, vertical]}
ad group: {same: [adgroup, ad set, adset, 广告组, 推广单元], cues: [投放单元]}
ad account: {same: [广告主, 广告账户], cues: [投放账户]}
ad spend: {same: [cpc, cpm, roas, 广告消耗], cues: [burned on ads, 烧了多少]}
drip sequence: {same: [cadence, drip, nurture, 培育, 自动化营销], cues: [follow up automatically, 自动跟进]}
lead score: {same: [线索评分], cues: [how hot, 意向度]}
lead source: {same: [线索来源, 客户来源], cues: [how they found us, 哪来的客户]}
sales rep: {same: [salesperson, account executive, 销售员, 业务员], cues: [whose account, 谁在跟]}
customer visit: {same: [拜访记录, 外勤拜访], cues: [on site, 上门, 见客户]}
payment collection: {same: [回款, 回款计划], cues: [钱回来]}
competitor: {same: [竞争对手, 竞品], cues: [up against, 友商]}
loss reason: {same: [lost reason, 输单原因], cues: [why we lost, 为啥丢]}
open rate: {same: [email open, 打开率], cues: [who opened, 多少人打开]}
lifetime value: {same: [ltv, clv, 客户价值], cues: [biggest spenders, 最值钱]}
key result: {same: [关键结果], cues: [kr, 完成度]}
proposal: {same: [pitch, 提案, 方案书], cues: [标书, pitch deck]}
tender: {same: [rfp, rfq, 招标, 询价单], cues: [中标, put out to bid]}
enrichment: {same: [数据补全], cues: [fill in missing, 补资料]}
active users: {same: [dau, mau, 日活, 月活], cues: [how many people use, 多少人在用]}
survey response: {same: [form response, form submission, 问卷答案, 答卷], cues: [what people answered, 谁填了]}
marketing consent: {same: [opt-in, 营销许可], cues: [agreed to emails, 同意接收]}
