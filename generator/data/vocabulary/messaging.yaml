# Messaging, email and telephony. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
message: {same: [msg, 消息, 信息], cues: [tell, say, said, ping, 说一声, 发一句, 说了啥, 那句话, 告诉]}
chat: {same: [conversation, 聊天, 对话, 会话], cues: [聊过, 聊的]}
chat history: {same: [message history, 聊天记录, 历史消息], cues: [what was said, 聊了啥, 爬楼, 之前说]}
channel: {same: [频道, 渠道, 通道], cues: [room, 群里]}
group chat: {same: [chat room, chatroom, 群聊, 聊天室, 群], cues: [拉个群, 建群]}
direct message: {same: [dm, im, private message, 私信, 私聊, 单聊], cues: [privately, 单独说, 悄悄]}
thread: {same: [话题串, 消息串, 回复串], cues: [replies, 楼里, 下面的回复]}
reply: {same: [replies, 回复, 回帖], cues: [回了啥]}
reaction: {same: [表情回应, 表态], cues: [thumbs up, react, 点个赞, 回个表情]}
emoji: {same: [sticker, 表情, 表情包, 贴纸]}
mention: {same: [提及, 艾特], cues: [at我, 提到我, "@我"]}
notification: {same: [notif, 通知, 提醒], cues: [heads up, 小红点, 弹窗]}
push notification: {same: [push, 推送], cues: [弹到手机]}
unread: {same: [未读], cues: [haven't read, missed, new messages, 没看, 没读, 红点]}
read receipt: {same: [mark as read, 已读, 已读回执], cues: [seen, 看过了, 看了没]}
presence: {same: [online status, 在线状态], cues: [away, is online, 在不在, 在线吗, 忙碌]}
do not disturb: {same: [dnd, snooze, 免打扰, 勿扰], cues: [quiet, 别吵, 别打扰]}
pinned: {same: [pin, 置顶], cues: [钉住, 最上面]}
email: {same: [mail, e-mail, 邮件, 邮箱, 电邮], cues: [写封, 发封, 来信]}
inbox: {same: [mailbox, 收件箱, 信箱], cues: [收到的]}
spam: {same: [junk, 垃圾邮件, 垃圾信息], cues: [骚扰]}
bounce: {same: [undeliverable, 退信], cues: [didn't arrive, 没送到, 被退回]}
suppression: {same: [抑制列表, 退订名单], cues: [不再发]}
sms: {same: [text message, mms, 短信, 彩信], cues: [text him, text her, 发到手机]}
call: {same: [phone call, 通话, 呼叫, 电话], cues: [ring, dial, 打给, 拨打, 来电, 外呼]}
call log: {same: [cdr, call record, 通话记录, 话单], cues: [who called, 谁打来, 未接]}
voicemail: {same: [语音信箱, 语音留言]}
recording: {same: [录音, 录制, 录像], cues: [录下来, 回放]}
conference call: {same: [conference, 电话会议, 多方通话]}
ivr: {same: [语音导航, 语音菜单], cues: [press one, 按键]}
call forwarding: {same: [呼叫转移, 转接]}
fax: {same: [传真]}
sim: {same: [sim card, esim, 电话卡, 流量卡, 物联网卡]}
voice: {same: [语音]}
scheduled message: {same: [定时消息, 定时发送], cues: [send later, 晚点发, 到点发]}
broadcast: {same: [广播, 群发], cues: [everyone, 发给所有]}
