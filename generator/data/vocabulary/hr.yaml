# People operations and approvals. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
employee: {same: [staff, worker, personnel, emp, 员工, 职员, 人员, staff member, 雇员, 职工], cues: [colleague, 同事, 花名册, 新人, headcount, coworker, works here, 在职]}
manager: {same: [supervisor, 主管, 经理, 直属上级, line manager, 上司], cues: [boss, report to, 领导, 老板, 汇报给, who approves, direct reports, 下属]}
attendance: {same: [考勤, 出勤, 考勤记录], cues: [late, absent, 迟到, 早退, 缺勤, 旷工, showed up, tardy, no show, 全勤]}
clock-in: {same: [punch, check in, 打卡, 签到, clockin, clock out, timeclock, 打卡记录], cues: [补卡, 忘打卡, badge in, forgot to punch, 上班卡, 下班卡]}
leave request: {same: [time off, pto, leave, vacation, absence, 请假, 休假, 假期, timeoff, 请假单, 假单], cues: [day off, sick, 年假, 病假, 事假, 调休, 请个假, 请一天, ooo, who's out, call in sick, off on friday, 休几天, 产假]}
overtime: {same: [加班, 加班单], cues: [worked late, 加了班, extra hours, stayed late, 周末上班]}
shift: {same: [roster, rota, 排班, 班次, work schedule, 班表], cues: [夜班, 换班, 早班, who's working, cover for, 上什么班]}
business trip: {same: [出差, 差旅, travel request, 出差单], cues: [外勤, per diem, 出趟差]}
reimbursement: {same: [expense claim, expense report, 报销, 报销单], cues: [paid out of pocket, 垫付, 贴票, expense it, pay me back, 报一下账]}
payroll: {same: [salary, wage, compensation, 工资, 薪资, 薪酬, pay run, payrun, 薪水], cues: [发钱, 发薪, 调薪, 涨薪, paycheck, payday, pay raise, 算工资]}
payslip: {same: [pay stub, 工资条, 工资单, paystub, pay slip], cues: [到手, take home, 扣了多少]}
bonus: {same: [奖金, incentive], cues: [年终奖, 十三薪, 绩效奖, year end payout]}
benefit: {same: [福利, 权益, perk], cues: [补贴, dental, open enrollment, 餐补]}
social insurance: {same: [社保, 公积金, 五险一金], cues: [social security, 缴费基数]}
recruitment: {same: [hiring, 招聘], cues: [招人, headhunt, fill the role]}
job opening: {same: [vacancy, job posting, requisition, 招聘职位, 职位空缺, open role, job ad, 在招岗位], cues: [在招, 缺人, are we hiring, open positions, hc]}
candidate: {same: [候选人, 应聘者, 求职者, 人选, job applicant], cues: [投简历, 来面试, who applied, talent, 投递的人]}
resume: {same: [cv, 简历, 履历, résumé], cues: [work history, 工作经历]}
interview: {same: [面试], cues: [约面, 一面, 二面, phone screen, onsite, 终面]}
job offer: {same: [offer, 录用, 录用通知, offer letter], cues: [发offer, extend an offer, 定薪]}
onboarding: {same: [入职], cues: [new hire, 新来的, 报到, first day, starts monday, joiner, 办入职]}
offboarding: {same: [resignation, 离职, employee termination], cues: [quit, left the company, 辞职, 走人, 不干了, last day, laid off, let go, leaver, 辞退, 裁员, got fired]}
probation: {same: [试用期, 转正], cues: [first ninety days, 过试用]}
performance review: {same: [appraisal, kpi, 绩效, 考核, performance evaluation, 绩效考核], cues: [考评, self review, "360", 打绩效]}
training: {same: [培训, 训练], cues: [upskill, 上培训课]}
skill: {same: [技能], cues: [good at, 擅长, 会什么]}
approval: {same: [审批, 审核, 审批流], cues: [sign off, 批一下, 批了没, 等我批, 谁批, waiting on me, needs my ok, rubber stamp, 待我审]}
approver: {same: [审批人, 审核人], cues: [who signs, 谁来批, 卡在谁, who needs to ok, 到谁了]}
workflow: {same: [process, flow, bpm, 流程, 工作流], cues: [走流程, approval chain]}
process instance: {same: [流程实例, 审批单, 审批实例], cues: [我发起的, 我提的申请, requests i started]}
process definition: {same: [流程定义, 流程模型], cues: [流程图, approval template]}
carbon copy: {same: [cc, 抄送], cues: [知会, copy in]}
countersign: {same: [加签, 会签], cues: [多一个人批, extra approver]}
timesheet: {same: [time entry, worklog, work log, 工时, timelog, time tracking, 工时单], cues: [hours worked, time spent, 花了几小时, 干了多久, log hours, billable, 填工时]}
holiday: {same: [public holiday, 节假日, 假日, bank holiday], cues: [放假, office closed, 法定假]}
seal: {same: [stamp, 印章, 用印], cues: [盖章, company chop]}
leave balance: {same: [time off balance, 假期余额], cues: [days left, vacation left, 还有几天假]}
leave type: {same: [time off policy, 假期类型], cues: [kinds of leave, 有哪些假]}
attendance group: {same: [考勤组, 考勤规则], cues: [几点上班]}
punch correction: {same: [补卡, 补签], cues: [missed punch, 漏打卡]}
job application: {same: [应聘记录, 投递记录, 职位申请], cues: [applied for, 投了]}
talent pool: {same: [人才库], cues: [keep on file, 储备人才]}
scorecard: {same: [interview feedback, 面评, 面试评价], cues: [how did the interview go, 面得咋样]}
background check: {same: [背调, 背景调查], cues: [references, 查底细]}
employee referral: {same: [内推], cues: [refer someone, 推荐朋友]}
employment contract: {same: [劳动合同], cues: [合同到期]}
job level: {same: [pay grade, 职级], cues: [promoted, 晋升]}
internal transfer: {same: [调动, 异动], cues: [switch teams, 转岗]}
emergency contact: {same: [紧急联系人], cues: [next of kin, 出事找谁]}
dependent person: {same: [家属], cues: [spouse, 配偶]}
payroll deduction: {same: [deduction, 扣除项], cues: [garnishment, 专项附加]}
contractor: {same: [freelancer, 外包, 兼职], cues: [临时工, temp worker]}
stock option: {same: [equity grant, 股权, 股票期权], cues: [vesting, 归属]}
org chart: {same: [orgchart, 组织架构], cues: [who reports to, 汇报关系]}
kudos: {same: [表彰], cues: [shout out, 表扬]}
work report: {same: [工作汇报, 日报, 周报], cues: [写汇报, weekly update]}
