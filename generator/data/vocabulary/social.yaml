# Social and content. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
post: {same: [tweet, 帖子, 动态, 贴文, status update, 说说], cues: [发帖, 发的那条, 发一条, share a thought, 发个圈]}
article: {same: [blog, story, 文章, 博客, 博文, blog post, 图文], cues: [写的那篇, 这篇, 推文, write a piece, long read, 稿件]}
feed: {same: [news feed, timeline, 信息流, 动态流, home feed], cues: [what's new, 刷到, 首页内容, scroll, people i follow, 刷一刷]}
follower: {same: [粉丝, 关注者, my fans], cues: [who follows, 谁关注, 涨粉, my audience, follows me, 掉粉]}
following: {same: [关注, 关注列表, followee], cues: [关注了谁, 取关, 粉了, who do i follow, keep up with, 我关注]}
friend: {same: [buddy, 好友, 朋友, pal], cues: [加个人, mutuals, 共同好友]}
friend request: {same: [好友申请, 好友请求], cues: [加我, 加好友, add me, wants to connect, 通过好友]}
like: {same: [upvote, 点赞, 赞, 点赞数], cues: [thumbs up, 喜欢, 红心, hearted, who liked, 谁赞]}
dislike: {same: [downvote, 点踩, 不喜欢], cues: [thumbs down, 踩一下]}
favorite: {same: [favourite, fav, saved, 收藏, 收藏夹, 最爱, faves], cues: [love, 喜欢的, 存起来, 存的, bookmarked, 我收的]}
repost: {same: [retweet, reblog, 转发, 转帖, reshare], cues: [quote post, signal boost, 转了]}
hashtag: {same: [话题标签, 话题, hash tag], cues: [带话题]}
community: {same: [forum, 社区, 论坛, 圈子, 贴吧], cues: [版块, sub forum, 吧里]}
abuse report: {same: [report abuse, 举报, 举报记录], cues: [inappropriate, 违规, 骂人, troll, harassment, flag this, 网暴]}
moderator: {same: [版主, mods team], cues: [管理员, 吧主, who moderates]}
news: {same: [新闻, 资讯, 快讯], cues: [headlines, 头条, 大事, what's going on in, breaking, 时事]}
editorial column: {same: [专栏, 栏目]}
question: {same: [问题, 题目, 提问], cues: [问一下, someone asked]}
answer: {same: [答案, 回答], cues: [怎么答, accepted solution]}
livestream: {same: [live stream, 直播, 直播间, live broadcast, live room], cues: [开播, 在播, go live, live now, 直播中]}
live comment: {same: [danmaku, 弹幕]}
streamer: {same: [influencer, 主播, 博主, 达人, content creator, up主, kol], cues: [网红, vlogger, 大v]}
view count: {same: [views, 播放量, 阅读量, play count], cues: [多少人看, how many watched, 多少播放]}
engagement: {same: [interaction, 互动], cues: [转评赞, reach, how did the post do, 互动量]}
rss: {same: [atom feed, 订阅源]}
achievement: {same: [trophy, 成就], cues: [解锁了, unlocked, 达成]}
game: {same: [游戏, video game, 手游], cues: [玩的, 开黑, playtime]}
sports match: {same: [match, fixture, 比赛, 赛事, 赛况], cues: [who won, 比分, 谁赢, 赛程, final score, kickoff, who's playing, 几比几]}
league: {same: [tournament, 联赛, 锦标赛], cues: [积分榜, playoffs, 季后赛]}
short video: {same: [reel, 短视频], cues: [刷视频, clips]}
disappearing story: {same: [限时动态], cues: [gone in a day, "24小时可见"]}
scheduled post: {same: [定时发布], cues: [post later, queue a post, 到点发]}
muted account: {same: [muted user, 屏蔽列表], cues: [stop seeing their, 不看他]}
verified badge: {same: [认证标识, 加v], cues: [blue check, 蓝v]}
profile visitor: {same: [访客记录], cues: [who viewed, 谁看过我]}
virtual gift: {same: [虚拟礼物], cues: [刷礼物]}
karma: {same: [reputation, 声望, 经验值], cues: [攒经验]}
guild: {same: [clan, 公会, 战队], cues: [帮派]}
game player: {same: [gamer, 玩家], cues: [gamertag, 段位]}
game item: {same: [道具, 装备], cues: [loot, 背包]}
quest: {same: [游戏任务], cues: [daily mission, 日常任务]}
matchmaking: {same: [匹配], cues: [find a game, 组队]}
sports team: {same: [球队], cues: [lineup, 首发]}
athlete: {same: [球员, 运动员], cues: [top scorer, 射手]}
standings: {same: [积分榜], cues: [top of the table, 战绩]}
odds: {same: [赔率], cues: [betting, 盘口]}
horoscope: {same: [zodiac, 星座, 运势], cues: [今日运, star sign]}
joke: {same: [meme, 笑话, 段子], cues: [make me laugh, 逗我]}
