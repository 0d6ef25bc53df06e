# Calendars and meetings. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
calendar: {same: [日历, 行事历], cues: [日程表]}
calendar event: {same: [event, agenda, 日程], cues: [what's on, plans, 安排, 有啥事, 约了]}
meeting: {same: [会议], cues: [catch up, sync up, 开会, 开个会, 约个会, 例会, 碰一下, 的会]}
attendee: {same: [participant, 参会人, 参与者, 与会者], cues: [who is coming, who joined, 谁参加, 谁来, 谁到了]}
organizer: {same: [host, 组织者, 主持人, 发起人]}
meeting room: {same: [conference room, 会议室], cues: [找个地方开会]}
free busy: {same: [freebusy, availability, 忙闲, 空闲时间], cues: [when is free, 有空, 没空, 有时间, 档期]}
time slot: {same: [slot, 时段, 时间段], cues: [空档, 几点能约]}
appointment: {same: [预约], cues: [约个时间, 约一下, 挂号]}
reminder: {same: [提醒, 提醒事项], cues: [remind me, don't forget, 别忘了, 到时候叫, 记得]}
recurrence: {same: [recurring, repeat, 重复, 周期性, 循环], cues: [every week, 每周都]}
schedule: {same: [时间表, 排期, 日程安排], cues: [when, 几点, 改期]}
rsvp: {same: [出席回复, 应邀], cues: [can't make it, will attend, 去不了, 我会去]}
webinar: {same: [网络研讨会, 线上讲座], cues: [公开课]}
registrant: {same: [registration, 报名, 报名人], cues: [signed up, 谁报了]}
meeting minutes: {same: [meeting notes, 会议纪要, 会议记录], cues: [会上说了]}
waiting room: {same: [lobby, 等候室]}
breakout room: {same: [分组讨论]}
poll: {same: [vote, 投票], cues: [投一票, 表决]}
venue: {same: [场地, 场馆], cues: [在哪办]}
admission ticket: {same: [ticket, 门票, 入场券], cues: [买票, 抢票]}
waitlist: {same: [waiting list, 候补, 等位]}
all-day event: {same: [all day, 全天, 全天日程], cues: [一整天]}
time conflict: {same: [double booked, 时间冲突], cues: [clash, 撞了, 撞车]}
meeting link: {same: [join url, 会议链接, 入会链接, 会议号], cues: [how to join, 怎么入会]}
screen share: {same: [screen sharing, 屏幕共享, 投屏]}
reschedule: {same: [postpone, 改期, 推迟], cues: [push back, another day, 改天, 往后推, 换个时间]}
anniversary: {same: [纪念日, 周年]}
