# Support desks. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
ticket: {same: [support case, work order, 工单], cues: [problem report, 报修, 报障, 提单, 问题单]}
support agent: {same: [agent, customer service, 客服, 坐席], cues: [人工, 接待]}
complaint: {same: [投诉, 客诉], cues: [unhappy, 不满意, 要个说法]}
sla: {same: [service level, 服务等级, 服务水平], cues: [response time, 超时, 时效]}
escalation: {same: [escalate, 升级处理, 上报], cues: [找主管, 往上报]}
knowledge base: {same: [kb, help center, 知识库, 帮助中心], cues: [how to, 帮助文档]}
faq: {same: [常见问题], cues: [常问]}
canned response: {same: [macro, saved reply, quick reply, 快捷回复, 常用语], cues: [话术]}
satisfaction: {same: [csat, nps, 满意度], cues: [happy with, 满不满意]}
queue: {same: [队列, 排队], cues: [waiting, backlog, 积压, 堆积]}
requester: {same: [reporter, 请求人, 提单人, 报告人], cues: [who raised, 谁提的]}
live chat: {same: [在线客服, 在线咨询], cues: [转人工]}
business hours: {same: [opening hours, working hours, 营业时间, 工作时间], cues: [几点开门, 几点关门, 开门吗]}
internal note: {same: [private note, 内部备注], cues: [客户看不到]}
resolution: {same: [solution, 解决方案, 处理结果], cues: [怎么解决]}
trigger: {same: [触发器], cues: [when this happens, 自动触发]}
auto reply: {same: [autoresponder, out of office, 自动回复], cues: [不在时]}
repair: {same: [维修, 报修], cues: [broken, 坏了, 修一下]}
inquiry: {same: [enquiry, consultation, 咨询, 询问], cues: [问一下]}
appeal: {same: [申诉], cues: [误判, 不服]}
ticket form: {same: [工单表单, 工单模板], cues: [提单要填]}
routing rule: {same: [assignment rule, 分配规则, 分单规则], cues: [自动分给]}
skill group: {same: [agent group, 技能组, 客服组], cues: [哪个组接]}
first response: {same: [first reply, 首次响应, 首响], cues: [多久回]}
call center: {same: [contact center, 呼叫中心, 客服中心], cues: [hotline, 热线]}
change request: {same: [变更单, 变更申请], cues: [上线审批]}
service catalog: {same: [服务目录], cues: [能申请什么]}
configuration item: {same: [cmdb, 配置库, 资产台账]}
remote assistance: {same: [远程协助], cues: [帮我操作]}
goodwill credit: {same: [补偿, 赔偿], cues: [make it up to, 赔点]}
