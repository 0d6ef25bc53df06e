# Project tracking. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
project: {same: [proj, 项目, 工程]}
task: {same: [任务], cues: [thing to do, 活儿, 事项, 要做的]}
todo: {same: [to-do, to do, 待办], cues: [on my plate, need to do, 要做, 没做完, 手头, 等我处理]}
issue: {same: [问题, 议题, 问题单], cues: [bug, ticket, 提个单, 缺陷, 工单]}
bug: {same: [defect, 缺陷, 故障单], cues: [broken, 毛病, 出问题]}
subtask: {same: [sub-task, 子任务], cues: [break down, 拆任务]}
epic: {same: [史诗], cues: [大需求]}
requirement: {same: [user story, story, 需求, 用户故事], cues: [feature request, 想要的功能]}
sprint: {same: [iteration, cycle, 迭代, 冲刺], cues: [这一期, 本期]}
milestone: {same: [里程碑], cues: [节点, 阶段目标]}
backlog: {same: [待办列表, 需求池], cues: [没排期]}
board: {same: [kanban, 看板], cues: [泳道]}
roadmap: {same: [路线图, 规划]}
assignee: {same: [负责人, 经办人, 处理人, 执行人], cues: [who is working, who's on, 谁负责, 谁在做, 派给, 交给, 分给]}
due date: {same: [deadline, 截止日期, 截止时间, 期限], cues: [by when, ddl, 啥时候交, 延期, 最晚]}
comment: {same: [评论, 留言, 批注], cues: [reply, tell, say, 回一句, 留个言, 说一句, 回复, 说了啥, 评一句]}
checklist: {same: [检查项, 检查清单, 清单], cues: [勾选]}
dependency: {same: [依赖], cues: [blocked by, depends on, 前置, 卡着]}
transition: {same: [流转, 状态流转], cues: [move to done, 改状态, 挪到]}
watcher: {same: [关注人, 关注者], cues: [who is watching, 谁在关注]}
story point: {same: [故事点, 工作量], cues: [估时]}
gantt: {same: [gantt chart, 甘特图], cues: [排期]}
burndown: {same: [燃尽图]}
test case: {same: [testcase, 测试用例, 用例]}
test plan: {same: [test suite, 测试计划, 测试套件]}
severity: {same: [严重程度, 严重级别], cues: [how bad, 多严重]}
section: {same: [分区, 章节, 版块]}
estimate: {same: [estimation, 预估, 估算], cues: [how long will it take, 要几天]}
blocker: {same: [impediment, 阻塞, 障碍], cues: [stuck on, 卡在, 推不动]}
deliverable: {same: [交付物, 成果], cues: [要交什么]}
acceptance: {same: [验收], cues: [sign off, 验一下]}
retrospective: {same: [retro, 回顾会, 复盘]}
standup: {same: [stand-up, 站会, 晨会], cues: [昨天做了]}
team velocity: {same: [velocity, 团队速率, 产能], cues: [一期能做多少]}
baseline: {same: [基线]}
