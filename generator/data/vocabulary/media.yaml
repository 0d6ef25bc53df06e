# Film, TV, music and books. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
movie: {same: [film, 电影, 影片], cues: [片子, 这部片, 大片, 看的片, flick, something to watch, 看个片, 啥片]}
tv show: {same: [tv, series, tv series, 电视剧, 剧集, 电视节目, tvshow, sitcom, drama series], cues: [show, 追剧, 这部剧, 美剧, 综艺, 连续剧, binge, 刷剧, 韩剧]}
season: {same: [第几季, 分季, 赛季], cues: [第一季, 第二季, 第三季, 这一季, 那季, 一季, new season, 最新一季]}
episode: {same: [ep, 单集, 分集], cues: [第几集, 第一集, 这集, 那集, 一集, 大结局, 这期, 最新一集, season finale, pilot episode]}
cast: {same: [credits, 演员表, 演职员, 阵容, 卡司], cues: [who is in, who played, starred in, acted in, 谁演, 主演, 演过, 出演, 参演, who stars, who's in, appeared in, filmography, 参演作品]}
actor: {same: [actress, 演员, 明星], cues: [影星, starring, who plays]}
crew: {same: [剧组, 幕后], cues: [谁拍的, 编剧, directed by, written by]}
director: {same: [导演, filmmaker], cues: [谁导的, 执导, 拍过, who made the film, helmed, 谁执导, who directed, directed by]}
person: {same: [people, celebrity, 人物, 名人], cues: [这个人, 影人, 生平, born, biography, 哪里人]}
character: {same: [剧中人物, 角色], cues: [演的谁, played by]}
genre: {same: [流派, 题材, 风格, 曲风], cues: [comedy, horror, 喜剧, 恐怖, 科幻, 什么类型, sci-fi, thriller, romance, jazz, 悬疑, 爱情片]}
trailer: {same: [teaser, 预告片, 预告], cues: [片花, sneak peek, 先导片]}
poster: {same: [backdrop, artwork, 海报, 剧照, stills], cues: [封面图, cover art, wallpaper, 壁纸]}
video: {same: [clip, 视频, 短片], cues: [录像, footage, vid]}
subtitle: {same: [caption, 字幕, closed caption, subs, srt], cues: [中字, dubbed]}
now playing: {same: [in theaters, 正在上映, 热映, 正在播放], cues: [in cinemas, 在映, 院线, 在放, what's showing, out now, 有啥电影]}
on the air: {same: [on air, 播出, 在播, 热播, airing today, air date], cues: [on tv, 开播, 更新到, on tonight, 今晚播, airs tonight]}
release date: {same: [premiere, 上映日期, 发行日期, 首播], cues: [come out, came out, 上映, 啥时候出, drop date, when is it out, 定档]}
box office: {same: [票房], cues: [卖座, grossed, 卖了几亿]}
cinema: {same: [theater, theatre, 影院, 电影院], cues: [场次, 排片, movie house]}
content rating: {same: [age rating, 分级, parental rating, age certification, movie certification], cues: [suitable for kids, 小孩能看, kid friendly, pg, 几岁能看]}
streaming provider: {same: [watch provider, 播放平台, 观看渠道], cues: [where to watch, 在哪看, 哪里能看, where can i stream, 哪个平台有]}
studio: {same: [production company, 制片公司, 出品方, 工作室], cues: [出品, who produced]}
tv network: {same: [电视台, 电视网], cues: [哪个台, what channel]}
franchise: {same: [film series, 系列], cues: [sequel, 续集, 三部曲, prequel, trilogy, 前传]}
anime: {same: [动漫, 动画, 番剧, cartoon], cues: [追番, manga, 新番]}
music: {same: [音乐], cues: [听的, something to listen]}
track: {same: [song, 歌曲, 曲目, 单曲, 歌, tune, 乐曲], cues: [这首, 那首, 一首, 曲子, banger, jam, 这歌]}
album: {same: [专辑, 唱片, 相册, lp], cues: [这张碟, 新专, discography, 哪张碟]}
artist: {same: [singer, musician, band, 歌手, 艺人, 乐队, 艺术家, rapper, 乐手], cues: [who sings, 谁唱, who sang, 谁的歌]}
playlist: {same: [歌单, 播放列表, 片单, play list], cues: [mix, 合辑, mixtape, my mix, 我的单子]}
lyrics: {same: [歌词], cues: [怎么唱, words to, sing along, 词是啥]}
playback: {same: [player, play, 播放, 播放器], cues: [listen, put on, 放一首, 放歌, 在听, 在放, what's playing, blast, crank, 来首, 来点音乐]}
play queue: {same: [up next, 播放队列], cues: [play next, 排到后面, 待播, queue up, after this song, 下一首放]}
next track: {same: [skip, 下一首, 切歌, skip to next], cues: [跳过, 换一首, sick of this song, next one, 不听这首]}
previous track: {same: [上一首, skip to previous], cues: [go back, 前一首, 刚才那首, last song, play that again, 退一首]}
shuffle: {same: [随机播放], cues: [mix up, 打乱, 乱序, random order, 随便放]}
repeat mode: {same: [repeat, loop, 循环播放, 单曲循环], cues: [on repeat, 反复听, 一直放]}
sound volume: {same: [volume, 音量], cues: [louder, quieter, turn up, turn down, 大声, 小声, 声音, 太吵, too loud, can't hear, crank it up, mute, 听不清]}
seek: {same: [playback position, 播放进度], cues: [fast forward, rewind, jump to, 快进, 快退, 跳到, 拖到, scrub, from the top, skip ahead, 从头放]}
play history: {same: [recently played, 播放记录, 最近播放, listening history, watch history, 观看记录], cues: [listened to, 听过, 刚听, been listening, watched, 看过啥]}
library: {same: [媒体库, 资料库, 曲库, 图书馆], cues: [my collection, 收藏的, 存的, my saved, 我存的]}
new release: {same: [新发行, 新歌, 新片], cues: [just came out, 新出的, 刚发]}
podcast: {same: [播客, 节目, podcast show], cues: [电台, pod episode, 这档节目, new shows]}
radio: {same: [电台, 广播], cues: [fm, 收音]}
audio: {same: [sound, 音频], cues: [声音, mp3, wav]}
audiobook: {same: [有声书], cues: [听书, narrator]}
tempo: {same: [bpm, 节奏, 节拍], cues: [快慢, upbeat, how fast is the song]}
book: {same: [ebook, 图书, 书籍, 电子书, novel, isbn], cues: [这本, 那本, 小说, good read, paperback, 书单]}
chapter: {same: [章节], cues: [第几章, 一章]}
publisher: {same: [出版社, 发行商], cues: [who published, 哪家出的]}
concert: {same: [gig, 演唱会, 音乐会, 演出, live show], cues: [巡演, on tour, playing near, 音乐节]}
showtime: {same: [screening, 场次, 排片], cues: [what time is the movie, 几点的场]}
award: {same: [奖项], cues: [nominated, won best, 获奖, 提名]}
soundtrack: {same: [ost, 原声, 配乐], cues: [theme song, 主题曲]}
audio features: {same: [audio analysis, 音频特征], cues: [danceable, what key, 调式]}
top tracks: {same: [热门歌曲], cues: [most played, greatest hits, 代表作, 常听]}
playback device: {same: [播放设备], cues: [cast to, play on the, 换到音箱]}
record label: {same: [唱片公司], cues: [signed to, 厂牌]}
alternative title: {same: [译名, 又名], cues: [called in other countries, 别的叫法]}
tv guide: {same: [epg, 节目单], cues: [what's on tv, 几点播]}
transcoding: {same: [encoding, rendition, 转码], cues: [convert the video, 压制]}
video quality: {same: [bitrate, 清晰度, 分辨率, 码率], cues: ["4k", "1080p", 高清]}
stream key: {same: [ingest url, 推流地址], cues: [go live from, 推流]}
copyright: {same: [drm, 版权], cues: [takedown, 侵权]}
royalty: {same: [版税], cues: [per stream, 分成收入]}
bookshelf: {same: [reading list, 书架], cues: [want to read, 在读]}
reading progress: {same: [阅读进度], cues: [what page, 读到哪]}
comic: {same: [manga, 漫画], cues: [连载, graphic novel]}
photo gallery: {same: [gallery, photo album, 图集], cues: [相簿]}
