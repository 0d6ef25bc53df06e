# Messaging, email and telephony. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
message: {same: [msg, 消息, 信息, 留言消息], cues: [tell, say, said, ping, 说一声, 发一句, 说了啥, 那句话, 告诉, drop a note, shoot a, let them know, wrote, 带个话]}
chat: {same: [conversation, 聊天, 对话, 会话, convo], cues: [聊过, 聊的, talking with, 对话框]}
chat history: {same: [message history, 聊天记录, 历史消息, conversation history], cues: [what was said, 聊了啥, 爬楼, 之前说, scroll back, catch me up, 翻记录]}
channel: {same: [频道, 渠道, 通道, chan], cues: [room, 群里, post in, 哪个频道]}
group chat: {same: [chat room, chatroom, 群聊, 聊天室, 群, groupchat, 聊天群], cues: [拉个群, 建群, the group, 群里, 大群]}
direct message: {same: [dm, private message, 私信, 私聊, 单聊, pm, instant message], cues: [单独说, 悄悄, one to one, slide into, 小窗, message privately]}
thread: {same: [话题串, 消息串, 回复串], cues: [replies, 楼里, 下面的回复, under that message, 盖楼]}
reply: {same: [回复, 回帖], cues: [回了啥, wrote back]}
reaction: {same: [表情回应, 表态, emoji reaction], cues: [thumbs up, react, 点个赞, 回个表情, plus one, 贴表情]}
emoji: {same: [sticker, 表情, 表情包, 贴纸], cues: [smiley, 笑脸]}
mention: {same: [提及, 艾特], cues: [at我, 提到我, tagged me, pinged me, 圈我]}
notification: {same: [通知, 提醒, 消息通知], cues: [heads up, 小红点, 弹窗, bell, keeps buzzing, 老弹]}
push notification: {same: [push, 推送, app push, 消息推送], cues: [弹到手机, lock screen, 通知栏]}
unread: {same: [未读], cues: [haven't read, missed, new messages, 没看, 没读, 红点, anything new, catch up on, 漏看]}
read receipt: {same: [mark as read, 已读, 已读回执], cues: [seen, 看过了, 看了没]}
presence: {same: [online status, 在线状态], cues: [away, is online, 在不在, 在线吗, 忙碌, are they around, afk, brb, 在没在]}
do not disturb: {same: [dnd, snooze, 免打扰, 勿扰], cues: [quiet, 别吵, 别打扰, leave me alone, silence my, 清静]}
pinned: {same: [置顶], cues: [钉住, 最上面, stuck to the top]}
email: {same: [mail, e-mail, 邮件, 邮箱, 电邮, email address, 邮件地址], cues: [写封, 发封, 来信, write to, shoot an email, 发信]}
inbox: {same: [mailbox, 收件箱, 信箱], cues: [收到的, came in, got mail, 新邮件]}
spam: {same: [junk, 垃圾邮件, 垃圾信息, junk mail], cues: [骚扰, phishing, 广告邮件]}
bounce: {same: [undeliverable, 退信, hard bounce], cues: [didn't arrive, 没送到, 被退回, undelivered, 发不过去]}
suppression: {same: [抑制列表, 退订名单, suppression list, unsubscribe list], cues: [不再发, opted out, never email, 拒收名单]}
sms: {same: [text message, mms, 短信, 彩信, 短消息], cues: [text him, text her, 发到手机, text them, texted, shoot a text, 发条短]}
call: {same: [phone call, 通话, 呼叫, 电话, voice call], cues: [ring, dial, 打给, 拨打, 来电, 外呼, phone them, give a ring, 打个电话]}
call log: {same: [cdr, call record, 通话记录, 话单, call history], cues: [who called, 谁打来, 未接, missed calls, 打了多久]}
voicemail: {same: [语音信箱, 语音留言, voice mail], cues: [left a message, 电话留言]}
recording: {same: [录音, 录制, 录像, 录音文件], cues: [录下来, 回放, listen back, taped, 录了没]}
conference call: {same: [conference, 电话会议, 多方通话], cues: [three way call, 多人电话]}
ivr: {same: [语音导航, 语音菜单], cues: [press one, 按键]}
call forwarding: {same: [呼叫转移, 转接, call transfer], cues: [ring my cell, 转到手机]}
fax: {same: [传真]}
sim: {same: [sim card, esim, 电话卡, 流量卡, 物联网卡], cues: [iccid, 这张卡]}
voice: {same: [语音], cues: [voice note]}
scheduled message: {same: [定时消息, 定时发送], cues: [send later, 晚点发, 到点发, send tomorrow, 明早发]}
broadcast: {same: [广播, 群发, mass message], cues: [everyone, 发给所有, blast, 发给大家]}
message template: {same: [sms template, email template, 消息模板, 短信模板, 邮件模板], cues: [standard wording, 固定文案]}
sender id: {same: [sender identity, 短信签名, 发信人], cues: [from address, 显示谁发]}
delivery report: {same: [delivery status, 送达报告, 发送记录], cues: [did they get it, 发到没]}
email signature: {same: [邮件签名], cues: [sign off line, 落款]}
mail rule: {same: [inbox rule, 收信规则], cues: [auto file, 自动归类]}
sending domain: {same: [dkim, spf, dmarc, 发信域名], cues: [landing in spam, 进垃圾箱]}
sent mail: {same: [outbox, sent items, 发件箱, 已发送], cues: [what i sent, 发过的]}
typing indicator: {same: [正在输入], cues: [is typing]}
message recall: {same: [消息撤回], cues: [unsend, 发错了]}
message card: {same: [interactive message, 消息卡片], cues: [with buttons, 带按钮]}
ephemeral message: {same: [临时消息], cues: [only they can see, 阅后即焚]}
slash command: {same: [斜杠命令, 快捷指令], cues: [bot command]}
group notice: {same: [channel topic, 群公告], cues: [频道简介]}
group owner: {same: [群主], cues: [转让群, who runs the group]}
join request: {same: [入群申请, 加入申请], cues: [wants to join, 申请进]}
custom status: {same: [status message, 个性状态], cues: [set myself as, 改状态]}
caller id: {same: [来电显示, 主叫号码], cues: [who is calling, 外显]}
number porting: {same: [携号转网], cues: [keep my number, 保号]}
sip trunk: {same: [sip, 中继], cues: [pbx, 总机]}
short code: {same: [toll free, 短号], cues: [服务号码]}
data plan: {same: [流量包, 流量套餐], cues: [roaming, 漫游]}
