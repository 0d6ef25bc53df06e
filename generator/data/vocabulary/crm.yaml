# CRM and marketing. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
customer: {same: [cust, client, 客户, 顾客], cues: [客人, 甲方, 买家]}
contact: {same: [联系人, 通讯录], cues: [address book, 联系方式, 名片]}
lead: {same: [prospect, 线索, 潜在客户, 潜客], cues: [意向客户, 留资]}
opportunity: {same: [deal, 商机], cues: [生意, 单子, 赢单, 丢单]}
company: {same: [enterprise, business, corp, 公司, 企业], cues: [这家, 单位]}
sales funnel: {same: [funnel, sales pipeline, 漏斗, 销售管道]}
stage: {same: [phase, 阶段], cues: [哪一步]}
follow-up: {same: [follow up, 跟进, 回访, 跟进记录], cues: [拜访, 联系过]}
contract: {same: [合同, 合约], cues: [签约, 签的]}
lead pool: {same: [公海, 线索池], cues: [没人跟]}
campaign: {same: [营销活动, 推广活动, 广告系列, 活动], cues: [投放, 搞促销]}
audience: {same: [segment, cohort, 受众, 人群, 客群], cues: [圈人, 这类用户]}
mailing list: {same: [邮件列表, 订阅名单]}
subscriber: {same: [订阅者, 订户], cues: [who signed up, 谁订了]}
newsletter: {same: [简报, 电子报, 营销邮件]}
advertisement: {same: [ad, ads, advert, 广告], cues: [投放, 推广]}
ad creative: {same: [creative, 广告创意, 广告素材]}
impression: {same: [曝光, 展示量], cues: [多少人看到]}
click: {same: [ctr, 点击, 点击率], cues: [点了, 点开]}
conversion: {same: [转化, 转化率], cues: [成单率]}
landing page: {same: [落地页, 着陆页]}
survey: {same: [questionnaire, 问卷, 调查, 调研], cues: [收集意见]}
referral: {same: [推荐有礼, 转介绍, 拉新], cues: [refer a friend, 老带新]}
attribution: {same: [utm, 归因], cues: [哪个渠道来]}
retention: {same: [留存, 保留], cues: [come back, 回头客]}
churn: {same: [流失], cues: [stopped using, 跑了, 不来了]}
persona: {same: [用户画像, 画像]}
page view: {same: [pv, uv, visit, 访问量, 浏览量], cues: [how many people saw, 多少人看, 多少人来]}
experiment: {same: [ab test, a/b test, 实验, 对照试验], cues: [哪个效果好]}
seo: {same: [搜索优化, 搜索排名], cues: [收录]}
partner: {same: [reseller, 合作伙伴, 代理商, 经销商]}
territory: {same: [销售区域, 片区]}
forecast: {same: [prediction, 预测, 预报], cues: [expect, 预计, 会不会]}
goal: {same: [objective, okr, 目标], cues: [指标完成]}
industry: {same: [sector, 行业], cues: [板块]}
