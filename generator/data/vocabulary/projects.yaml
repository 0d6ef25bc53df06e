# Project tracking. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
project: {same: [proj, 项目, 工程, 项目信息], cues: [initiative, 立项]}
task: {same: [任务, work item, workitem, 工作项], cues: [thing to do, 活儿, 事项, 要做的, chore, get done, 派个活]}
todo: {same: [to-do, 待办, todolist, 待办事项], cues: [on my plate, need to do, 要做, 没做完, 手头, 等我处理, my list, outstanding work, 今天干啥]}
issue: {same: [问题, 议题, 问题单, issue单], cues: [bug, ticket, 提个单, 缺陷, 工单, file a, report a problem, 记个问题]}
bug: {same: [defect, 缺陷, 故障单, bug单], cues: [broken, 毛病, 出问题, regression, doesn't work, repro, 复现]}
subtask: {same: [sub-task, 子任务, child issue, 子工作项], cues: [break down, 拆任务, smaller pieces, 拆细]}
epic: {same: [史诗], cues: [大需求, big feature, umbrella, 大功能]}
requirement: {same: [user story, story, 需求, 用户故事, prd, 需求单], cues: [feature request, 想要的功能, spec, 提需求]}
sprint: {same: [iteration, cycle, 迭代, 冲刺], cues: [这一期, 本期, these two weeks, 下个迭代, 本轮]}
milestone: {same: [里程碑], cues: [节点, 阶段目标, target release, 关键节点]}
backlog: {same: [待办列表, 需求池], cues: [没排期, icebox, someday, grooming, 以后再做]}
board: {same: [kanban, 看板, task board, 任务板], cues: [泳道, swimlane, cards, 任务墙]}
roadmap: {same: [路线图, 规划], cues: [what's planned, 下半年计划]}
assignee: {same: [负责人, 经办人, 处理人, 执行人, 责任人], cues: [who is working, who's on, 谁负责, 谁在做, 派给, 交给, 分给, who's got, who has it, on whose plate, 谁接]}
due date: {same: [deadline, 截止日期, 截止时间, 期限, duedate, 到期日], cues: [by when, ddl, 啥时候交, 延期, 最晚, due, push it out, by friday, 啥时候要]}
comment: {same: [评论, 留言, 批注, 评语], cues: [reply, tell, say, 回一句, 留个言, 说一句, 回复, 说了啥, 评一句, chime in, weigh in, two cents, leave a note, 补一句]}
checklist: {same: [检查项, 检查清单, 清单, check item], cues: [勾选, tick boxes, 打勾项]}
dependency: {same: [依赖], cues: [blocked by, depends on, 前置, 卡着, waiting on, holds up, 先做完]}
transition: {same: [流转, 状态流转, workflow state], cues: [move to done, 改状态, 挪到, in progress, move to review, 拖到完成]}
watcher: {same: [关注人, 关注者], cues: [who is watching, 谁在关注, keep in the loop, cc me, 抄送我]}
story point: {same: [故事点, 工作量], cues: [估时, how big is it, 几个点]}
gantt: {same: [gantt chart, 甘特图], cues: [排期, timeline view]}
burndown: {same: [燃尽图, burnup], cues: [on track, 能不能按时]}
test case: {same: [testcase, 测试用例, 用例], cues: [test steps, 测试点]}
test plan: {same: [test suite, 测试计划, 测试套件], cues: [what to test, 测哪些]}
severity: {same: [严重程度, 严重级别, bug severity, alert severity, incident severity, issue severity, severity level], cues: [how bad, 多严重, showstopper, critical, 致命]}
section: {same: [分区, 章节, 版块]}
estimate: {same: [estimation, 预估, 估算], cues: [how long will it take, 要几天]}
blocker: {same: [impediment, 阻塞, 障碍], cues: [stuck on, 卡在, 推不动]}
deliverable: {same: [交付物, 成果], cues: [要交什么, what we owe]}
acceptance: {same: [验收], cues: [sign off, 验一下]}
retrospective: {same: [retro, 回顾会, 复盘], cues: [what went well, 总结会]}
standup: {same: [stand-up, 站会, 晨会], cues: [昨天做了, daily sync]}
team velocity: {same: [velocity, 团队速率, 产能], cues: [一期能做多少, points per sprint]}
baseline: {same: [基线]}
issue type: {same: [issuetype, 工作项类型, 问题类型], cues: [bug or story, 哪类问题]}
issue link: {same: [linked issue, 关联问题], cues: [duplicate of, relates to, 关联到]}
board column: {same: [看板列, 任务列表], cues: [lane, 加一栏]}
task card: {same: [kanban card, 任务卡片], cues: [sticky, 那张卡]}
test run: {same: [test execution, test result, 测试执行, 测试报告], cues: [tests pass, 测过没]}
fix version: {same: [修复版本], cues: [ships in, 哪个版本修]}
resource allocation: {same: [资源分配, 人力分配], cues: [overloaded, bandwidth, 谁有余力]}
project update: {same: [status update, 项目进展], cues: [at risk, 同步进度]}
project portfolio: {same: [项目集, 项目组合], cues: [across projects, 所有项目]}
cycle time: {same: [lead time, 交付周期], cues: [how long things take, 多久交付]}
start date: {same: [开始日期, 开始时间], cues: [kick off on, 哪天开始]}
time tracker: {same: [stopwatch, 计时器], cues: [start the clock, 开始计时]}
idea: {same: [创意, 想法], cues: [what if we, 点子]}
recurring task: {same: [重复任务, 周期任务], cues: [every week do, 每周要做]}
