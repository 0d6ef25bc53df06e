# Calendars and meetings. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
calendar: {same: [日历, 行事历, cal], cues: [日程表, my day, my week, 我的安排]}
calendar event: {same: [event, agenda, 日程, calendar entry, 日历事件], cues: [what's on, plans, 安排, 有啥事, 约了, block off, block time, pencil in, am i doing, 占个时间, 排个]}
meeting: {same: [会议, mtg, huddle, 视频会议], cues: [catch up, sync up, 开会, 开个会, 约个会, 例会, 碰一下, 的会, one on one, all hands, hop on a call, get together, 对一下, 拉个会, 碰头]}
attendee: {same: [participant, 参会人, 参与者, 与会者, invitee, 参会者, 参加人], cues: [who is coming, who joined, 谁参加, 谁来, 谁到了, who showed up, guest list, no show, 谁没来]}
event organizer: {same: [host, 组织者, 主持人, 发起人, cohost, co-host, 联席主持, meeting organizer], cues: [who set up, who is running, 谁组织]}
meeting room: {same: [conference room, 会议室, meetingroom, boardroom], cues: [找个地方开会, book a room, free room, 订个屋]}
free busy: {same: [freebusy, availability, 忙闲, 空闲时间, 闲忙], cues: [when is free, 有空, 没空, 有时间, 档期, am i free, is free, open slot, works for everyone, 忙不忙, 都有空]}
time slot: {same: [slot, 时段, 时间段, timeslot, 号源], cues: [空档, 几点能约, any openings, squeeze in, 还能约]}
appointment: {same: [预约, appt, 约见], cues: [约个时间, 约一下, 挂号, book me in, see someone, 约号]}
reminder: {same: [提醒, 提醒事项], cues: [remind me, don't forget, 别忘了, 到时候叫, 记得, nudge me, ping me, wake me, 叫我, 催我]}
recurrence: {same: [recurring, repeat, 重复, 周期性, 循环, rrule, 重复规则], cues: [every week, 每周都, every other, every monday, 每周一, 隔周]}
schedule: {same: [时间表, 排期, 日程安排], cues: [几点, 改期, what time, when is]}
rsvp: {same: [出席回复, 应邀, invitation response], cues: [can't make it, will attend, 去不了, 我会去, i'll be there, count me in, tentative, 不参加]}
webinar: {same: [网络研讨会, 线上讲座], cues: [公开课, online talk]}
registrant: {same: [报名, 报名人, 报名者], cues: [signed up, 谁报了, who registered, 报名名单]}
meeting minutes: {same: [meeting notes, 会议纪要, 会议记录, meeting summary, 纪要], cues: [会上说了, recap, what was decided, 会议结论]}
waiting room: {same: [lobby, 等候室], cues: [admit, let them in, 放进来]}
breakout room: {same: [分组讨论, breakout, 讨论室], cues: [small groups, 分小组]}
poll: {same: [vote, 投票, straw poll], cues: [投一票, 表决, show of hands, 投个票]}
venue: {same: [场地, 场馆, 会场], cues: [在哪办, where is it held, 举办地]}
admission ticket: {same: [ticket, 门票, 入场券], cues: [买票, 抢票, get tickets]}
waitlist: {same: [waiting list, 候补, 等位], cues: [fully booked, in line, 满员, 排上]}
all-day event: {same: [all day, 全天, 全天日程], cues: [一整天, the whole day]}
time conflict: {same: [double booked, 时间冲突], cues: [clash, 撞了, 撞车]}
meeting link: {same: [join url, 会议链接, 入会链接, 会议号, meeting id, dial in], cues: [how to join, 怎么入会, 会议密码]}
screen share: {same: [屏幕共享, 投屏], cues: [show my screen]}
reschedule: {same: [postpone, 改期, 推迟, 改约], cues: [push back, another day, 改天, 往后推, 换个时间, move the meeting, rain check, 挪到明天]}
anniversary: {same: [纪念日, 周年]}
event type: {same: [meeting type, 预约类型, 日程类型], cues: [thirty minute call, 约见时长]}
scheduling link: {same: [booking page, booking link, 预约链接, 预约页], cues: [pick a time, 自己选时间]}
event occurrence: {same: [occurrence, 单次日程], cues: [just this one, 仅这一次]}
panelist: {same: [presenter, 嘉宾, 主讲人], cues: [who is speaking, 谁来讲]}
action item: {same: [行动项, 会议待办], cues: [next steps, takeaways, 会后要做]}
past meeting: {same: [ended meeting, 历史会议], cues: [开过的会, meetings i had]}
cloud recording: {same: [meeting recording, 云录制, 会议录制], cues: [missed the meeting, rewatch, 会议回放]}
focus time: {same: [专注时间], cues: [heads down, deep work, 别约我]}
working location: {same: [办公地点], cues: [wfh, work from home, 居家办公]}
buffer time: {same: [缓冲时间], cues: [back to back, 留间隔]}
ticket type: {same: [ticket class, ticket tier, 票种, 票档], cues: [early bird, 早鸟]}
exhibitor: {same: [booth, 展商, 展位], cues: [trade show, 参展]}
sponsor: {same: [sponsorship, 赞助, 赞助商], cues: [backer, 金主]}
lunar calendar: {same: [农历, 阴历], cues: [节气, 黄历]}
desk booking: {same: [hot desk, 工位], cues: [where to sit, 坐哪]}
