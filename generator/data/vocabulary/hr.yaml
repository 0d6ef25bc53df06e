# People operations and approvals. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
employee: {same: [staff, worker, personnel, emp, 员工, 职员, 人员], cues: [colleague, 同事, 花名册, 新人]}
manager: {same: [supervisor, 主管, 经理, 直属上级], cues: [boss, report to, 领导, 老板, 汇报给]}
attendance: {same: [考勤, 出勤], cues: [late, absent, 迟到, 早退, 缺勤, 旷工]}
clock-in: {same: [clock in, punch, check in, 打卡, 签到], cues: [补卡, 忘打卡]}
leave request: {same: [time off, pto, leave, vacation, absence, 请假, 休假, 假期], cues: [day off, sick, 年假, 病假, 事假, 调休, 请个假, 请一天]}
overtime: {same: [加班], cues: [worked late, 加了班]}
shift: {same: [roster, rota, 排班, 班次], cues: [夜班, 换班, 早班]}
business trip: {same: [出差, 差旅], cues: [外勤]}
reimbursement: {same: [expense claim, expense report, 报销], cues: [paid out of pocket, 垫付, 贴票]}
payroll: {same: [salary, wage, compensation, 工资, 薪资, 薪酬], cues: [发钱, 发薪, 调薪, 涨薪]}
payslip: {same: [pay stub, 工资条, 工资单], cues: [到手]}
bonus: {same: [奖金], cues: [年终奖]}
benefit: {same: [福利, 权益], cues: [补贴]}
social insurance: {same: [社保, 公积金, 五险一金]}
recruitment: {same: [recruiting, hiring, 招聘], cues: [招人]}
job opening: {same: [vacancy, job posting, requisition, 招聘职位, 职位空缺], cues: [在招, 缺人]}
candidate: {same: [applicant, 候选人, 应聘者, 求职者], cues: [投简历, 来面试]}
resume: {same: [cv, 简历, 履历]}
interview: {same: [面试], cues: [约面, 一面, 二面]}
job offer: {same: [offer, 录用, 录用通知], cues: [发offer]}
onboarding: {same: [onboard, 入职], cues: [new hire, 新来的, 报到]}
offboarding: {same: [termination, resignation, 离职], cues: [quit, left the company, 辞职, 走人, 不干了]}
probation: {same: [试用期, 转正]}
performance review: {same: [appraisal, kpi, 绩效, 考核], cues: [考评]}
training: {same: [培训, 训练]}
skill: {same: [技能], cues: [good at, 擅长, 会什么]}
approval: {same: [审批, 审核], cues: [sign off, 批一下, 批了没, 等我批, 谁批]}
approver: {same: [审批人, 审核人], cues: [who signs, 谁来批, 卡在谁]}
workflow: {same: [process, flow, bpm, 流程, 工作流], cues: [走流程]}
process instance: {same: [流程实例, 审批单, 审批实例], cues: [我发起的, 我提的申请]}
process definition: {same: [流程定义, 流程模型], cues: [流程图]}
carbon copy: {same: [cc, 抄送], cues: [知会]}
countersign: {same: [加签, 会签], cues: [多一个人批]}
timesheet: {same: [time entry, worklog, work log, 工时], cues: [hours worked, time spent, 花了几小时, 干了多久]}
holiday: {same: [public holiday, 节假日, 假日], cues: [放假]}
seal: {same: [stamp, 印章, 用印], cues: [盖章]}
