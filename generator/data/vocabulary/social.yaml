# Social and content. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
post: {same: [tweet, 帖子, 动态, 贴文], cues: [发帖, 发的那条, 发一条]}
article: {same: [blog, story, 文章, 博客, 博文], cues: [写的那篇, 这篇, 推文]}
feed: {same: [news feed, timeline, 信息流, 动态流], cues: [what's new, 刷到, 首页内容]}
follower: {same: [fan, 粉丝, 关注者], cues: [who follows, 谁关注, 涨粉]}
following: {same: [follow, followed, 关注, 关注列表], cues: [关注了谁, 取关, 粉了]}
friend: {same: [buddy, 好友, 朋友], cues: [加个人]}
friend request: {same: [好友申请, 好友请求], cues: [加我, 加好友]}
like: {same: [liked, upvote, 点赞, 赞], cues: [thumbs up, 喜欢, 红心]}
dislike: {same: [downvote, 点踩, 不喜欢], cues: [thumbs down, 踩一下]}
favorite: {same: [favourite, fav, saved, 收藏, 收藏夹, 最爱], cues: [love, keep, 喜欢的, 存起来, 存的]}
repost: {same: [retweet, reblog, 转发, 转帖]}
hashtag: {same: [话题标签, 话题]}
community: {same: [forum, 社区, 论坛, 圈子], cues: [版块]}
abuse report: {same: [report abuse, 举报], cues: [inappropriate, 违规, 骂人]}
moderator: {same: [mod, 版主], cues: [管理员]}
news: {same: [新闻, 资讯], cues: [headlines, 头条, 大事]}
editorial column: {same: [专栏, 栏目]}
question: {same: [问题, 题目, 提问], cues: [问一下]}
answer: {same: [答案, 回答], cues: [怎么答]}
livestream: {same: [live stream, live, 直播, 直播间], cues: [开播, 在播]}
live comment: {same: [danmaku, 弹幕]}
streamer: {same: [influencer, 主播, 博主, 达人], cues: [网红]}
view count: {same: [views, 播放量, 阅读量], cues: [多少人看]}
engagement: {same: [interaction, 互动], cues: [转评赞]}
rss: {same: [atom feed, 订阅源]}
achievement: {same: [trophy, 成就], cues: [解锁了]}
game: {same: [游戏], cues: [玩的]}
sports match: {same: [match, fixture, 比赛, 赛事], cues: [who won, 比分, 谁赢, 赛程]}
league: {same: [tournament, 联赛, 锦标赛], cues: [积分榜]}
