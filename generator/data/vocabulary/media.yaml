# Film, TV, music and books. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
movie: {same: [film, 电影, 影片], cues: [片子, 这部片, 大片, 看的片]}
tv show: {same: [tv, series, tv series, 电视剧, 剧集, 电视节目], cues: [show, 追剧, 这部剧, 美剧, 综艺, 连续剧, 的剧]}
season: {same: [第几季, 分季, 赛季], cues: [第一季, 第二季, 第三季, 这一季, 那季, 一季]}
episode: {same: [ep, 单集, 分集], cues: [第几集, 第一集, 这集, 那集, 一集, 大结局, 这期]}
cast: {same: [credits, 演员表, 演职员, 阵容], cues: [who is in, who played, starred in, acted in, 谁演, 主演, 演过, 出演, 参演]}
actor: {same: [actress, 演员, 明星], cues: [影星]}
crew: {same: [剧组, 幕后], cues: [directed, wrote, 谁拍的, 编剧]}
director: {same: [导演], cues: [directed, 谁导的, 执导, 拍过]}
person: {same: [people, celebrity, 人物, 名人], cues: [这个人, 影人, 生平]}
character: {same: [剧中人物, 角色], cues: [演的谁]}
genre: {same: [流派, 题材, 风格, 曲风], cues: [comedy, horror, 喜剧, 恐怖, 科幻, 什么类型]}
trailer: {same: [teaser, 预告片, 预告], cues: [片花]}
poster: {same: [backdrop, artwork, 海报, 剧照], cues: [封面图]}
video: {same: [clip, 视频, 短片], cues: [录像]}
subtitle: {same: [caption, 字幕]}
now playing: {same: [in theaters, 正在上映, 热映, 正在播放], cues: [in cinemas, 在映, 院线, 在放]}
airing: {same: [on the air, on air, 播出, 在播, 热播], cues: [on tv, 开播, 更新到]}
release date: {same: [premiere, 上映日期, 发行日期, 首播], cues: [come out, came out, 上映, 啥时候出]}
box office: {same: [票房], cues: [卖座]}
cinema: {same: [theater, theatre, 影院, 电影院], cues: [场次, 排片]}
content rating: {same: [certification, age rating, 分级], cues: [suitable for kids, 小孩能看]}
streaming provider: {same: [watch provider, 播放平台, 观看渠道], cues: [where to watch, 在哪看, 哪里能看]}
studio: {same: [production company, 制片公司, 出品方, 工作室], cues: [出品]}
tv network: {same: [broadcaster, 电视台, 电视网], cues: [哪个台]}
franchise: {same: [film series, 系列], cues: [sequel, 续集, 三部曲]}
anime: {same: [animation, 动漫, 动画, 番剧], cues: [追番]}
music: {same: [音乐], cues: [听的]}
track: {same: [song, 歌曲, 曲目, 单曲, 歌], cues: [这首, 那首, 一首, 曲子]}
album: {same: [专辑, 唱片, 相册], cues: [这张碟, 新专]}
artist: {same: [singer, musician, band, 歌手, 艺人, 乐队, 艺术家], cues: [who sings, 谁唱]}
playlist: {same: [歌单, 播放列表, 片单], cues: [mix, 合辑]}
lyrics: {same: [歌词], cues: [怎么唱]}
playback: {same: [player, play, 播放, 播放器], cues: [listen, put on, 放一首, 放歌, 在听, 在放]}
play queue: {same: [up next, 播放队列], cues: [play next, 排到后面, 待播]}
next track: {same: [skip, next, 下一首, 切歌], cues: [跳过, 换一首]}
previous track: {same: [previous, 上一首], cues: [go back, 前一首, 刚才那首]}
shuffle: {same: [随机播放], cues: [mix up, 打乱, 乱序]}
repeat mode: {same: [repeat, loop, 循环播放, 单曲循环], cues: [on repeat, 反复听, 一直放]}
sound volume: {same: [volume, 音量], cues: [louder, quieter, turn up, turn down, 大声, 小声, 声音, 太吵]}
seek: {same: [playback position, 播放进度], cues: [fast forward, rewind, jump to, 快进, 快退, 跳到, 拖到]}
play history: {same: [recently played, 播放记录, 最近播放], cues: [listened to, 听过, 刚听]}
library: {same: [媒体库, 资料库, 曲库, 图书馆], cues: [my collection, 收藏的, 存的]}
new release: {same: [新发行, 新歌, 新片], cues: [just came out, 新出的, 刚发]}
podcast: {same: [show, 播客, 节目], cues: [电台]}
radio: {same: [电台, 广播]}
audio: {same: [sound, 音频], cues: [声音]}
audiobook: {same: [有声书], cues: [听书]}
tempo: {same: [bpm, 节奏, 节拍], cues: [快慢]}
book: {same: [ebook, 图书, 书籍, 电子书], cues: [这本, 那本, 小说]}
chapter: {same: [章节], cues: [第几章, 一章]}
publisher: {same: [出版社, 发行商]}
concert: {same: [gig, 演唱会, 音乐会, 演出], cues: [巡演]}
