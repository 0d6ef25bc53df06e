# Support desks. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
ticket: {same: [support case, work order, 工单, helpdesk ticket, service request, 服务单], cues: [problem report, 报修, 报障, 提单, 问题单, customer wrote in, open a case, 客户反映]}
support agent: {same: [agent, customer service, 客服, 坐席, support rep, 客服人员], cues: [人工, 接待, real person, who's handling, 谁在接]}
complaint: {same: [投诉, 客诉, grievance], cues: [unhappy, 不满意, 要个说法, furious, angry customer, fed up, 要投诉]}
sla: {same: [service level, 服务等级, 服务水平, 响应时限], cues: [response time, 超时, 时效, breach, about to miss, 快超时]}
escalation: {same: [升级处理, 上报], cues: [找主管, 往上报, kick it up, tier two, speak to a manager, 转二线]}
knowledge base: {same: [kb, help center, 知识库, 帮助中心, knowledgebase, help article], cues: [how to, 帮助文档, self serve, is there a guide, 教程]}
faq: {same: [常见问题], cues: [常问, people keep asking, 老有人问]}
canned response: {same: [macro, saved reply, quick reply, 快捷回复, 常用语, canned reply], cues: [话术, stock answer, boilerplate reply, 标准回复]}
satisfaction: {same: [csat, nps, 满意度, 满意率], cues: [happy with, 满不满意, how did we do, bad ratings, 服务评价]}
queue: {same: [队列, 排队], cues: [waiting, backlog, 积压, 堆积, in line, piling up, 排了多少]}
requester: {same: [请求人, 提单人, 报告人, 提交人, issue reporter], cues: [who raised, 谁提的, who filed, who opened, 谁报的]}
live chat: {same: [在线客服, 在线咨询, livechat, webchat], cues: [转人工, chat widget, 网页咨询]}
business hours: {same: [opening hours, working hours, 营业时间, 工作时间, service hours], cues: [几点开门, 几点关门, 开门吗, open now, when do you close, 几点下班]}
internal note: {same: [private note, 内部备注], cues: [客户看不到, customer can't see, just for the team, 内部说]}
resolution: {same: [solution, 解决方案, 处理结果], cues: [怎么解决, workaround, how was it fixed, 咋解决]}
trigger: {same: [触发器, automation rule, 自动化规则], cues: [when this happens, 自动触发, automatically when, 满足条件就]}
auto reply: {same: [autoresponder, out of office, 自动回复, autoreply, vacation responder], cues: [不在时, away message, 休假回复]}
repair: {same: [维修, 报修], cues: [broken, 坏了, 修一下, fix my, not working, 师傅上门]}
inquiry: {same: [enquiry, consultation, 咨询, 询问], cues: [问一下, asking about]}
appeal: {same: [申诉], cues: [误判, 不服, wrongly banned, second look, 要求复核]}
ticket form: {same: [工单表单, 工单模板], cues: [提单要填]}
routing rule: {same: [assignment rule, 分配规则, 分单规则], cues: [自动分给, round robin, auto assign, 轮流分]}
skill group: {same: [agent group, 技能组, 客服组], cues: [哪个组接, which team takes]}
first response: {same: [first reply, 首次响应, 首响], cues: [多久回, how fast we reply, 回得快不快]}
call center: {same: [contact center, 呼叫中心, 客服中心], cues: [hotline, 热线]}
change request: {same: [变更单, 变更申请, rfc], cues: [上线审批, cab, 变更窗口]}
service catalog: {same: [服务目录], cues: [能申请什么]}
configuration item: {same: [cmdb, 配置库, 资产台账]}
remote assistance: {same: [远程协助], cues: [帮我操作, take over my screen]}
goodwill credit: {same: [补偿, 赔偿], cues: [make it up to, 赔点]}
ticket comment: {same: [ticket reply, 工单回复], cues: [answer the customer, 回客户]}
agent status: {same: [坐席状态], cues: [on break, 小休, 示忙]}
handle time: {same: [aht, resolution time, 处理时长], cues: [how long to solve, 多久解决]}
chat transfer: {same: [会话转接], cues: [pass the chat, 转同事]}
wrap-up code: {same: [disposition, 服务小结], cues: [what the call was about, 通话小结]}
callback request: {same: [回电, 回拨], cues: [call me back, 给我回个电话]}
quality assurance: {same: [服务质检], cues: [score the calls, 抽听]}
known error: {same: [problem record, 已知问题], cues: [keeps recurring, 老问题]}
field service: {same: [现场服务, 上门服务], cues: [send a tech, 派师傅]}
technician: {same: [维修工, 技师], cues: [repair guy, 哪个师傅]}
customer portal: {same: [客户门户, 自助门户], cues: [自己查]}
support plan: {same: [服务合同, 维保合同], cues: [entitled to support, 在保吗]}
suspended ticket: {same: [挂起工单], cues: [caught as spam, 被拦的单]}
ticket reminder: {same: [催单, 催办], cues: [chase it, hurry them, 催一催]}
