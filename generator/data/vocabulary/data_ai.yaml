# Data and AI pipelines. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
database: {same: [db, 数据库, 库实例], cues: [库里, 建个库, 哪个库]}
table: {same: [数据表, 表格, 表结构, tbl, db table], cues: [这张表, 建表, 哪些表, 表里, 那张表, how many rows]}
column: {same: [col, 数据列, 字段], cues: [一列, 这列, 加列, add a field]}
row: {same: [数据行, 行记录, 数据记录], cues: [一行, 这行, 几行, new line, 插一条]}
schema: {same: [结构定义, 数据结构, ddl, 表定义], cues: [what fields, 有哪些字段, what columns, shape of the data, 长啥结构]}
index: {same: [indices, 索引], cues: [查得慢, speed up queries, 加索引]}
sql: {same: [query statement, 查询语句, sql语句], cues: [跑个查询, select from, run a query, 查个数]}
slow query: {same: [慢查询, 慢日志, slowlog, slow log], cues: [taking forever, 慢sql]}
migration: {same: [迁移, 数据迁移], cues: [搬数据, move over, cutover, 迁库]}
dataset: {same: [data set, 数据集, corpus, 语料], cues: [这批数据, training data, 样本]}
data: {same: [数据]}
data warehouse: {same: [data lake, 数据仓库, 数仓, 数据湖], cues: [olap, 离线数据]}
etl: {same: [data pipeline, dag, 数据管道, 数据同步, elt, ingestion, data flow, 数据集成], cues: [抽数, 跑数, nightly load, 入仓]}
partition: {same: [shard, 分区, 分片], cues: [split by date, 分表]}
stream: {same: [数据流, 流式], cues: [live data, 实时数据]}
topic: {same: [主题, 话题], cues: [publish to, 发到哪个]}
consumer: {same: [consumer group, 消费者, 消费组, subscriber group], cues: [消费到哪, falling behind, 消费慢]}
offset: {same: [cursor, 偏移量, 位点, 游标], cues: [rewind the consumer]}
lineage: {same: [血缘, 数据血缘], cues: [upstream, 上下游, 从哪来, downstream, what feeds, 谁依赖]}
model: {same: [模型, llm, 大模型], cues: [weights, 哪个模型]}
inference: {same: [predict, 推理, 模型调用], cues: [跑模型, run the model, 模型预测]}
fine-tuning: {same: [finetune, 微调, sft, lora, 精调], cues: [train on my, 用自己数据, teach the model, 训一个]}
checkpoint: {same: [检查点], cues: [权重, saved weights]}
embedding: {same: [vector, 向量, 嵌入, 向量化], cues: [semantic, 语义, 转向量]}
prompt: {same: [提示词, system prompt, 指令模板], cues: [人设, instructions for the model]}
completion: {same: [chat completion, text generation, 补全, 文本生成, 对话生成, 对话补全], cues: [ask the model, 问模型, 续写, ask the ai, have ai write, 让ai]}
assistant: {same: [agent, 助手, 智能体], cues: [ai helper, ai助理]}
bot: {same: [chatbot, robot, 机器人], cues: [automated account, 小助手]}
evaluation: {same: [eval, benchmark, 评估, 评测], cues: [how accurate, 准不准, 效果如何, how well does, 跑分]}
annotation: {same: [labeling, 标注, 注解], cues: [ground truth, 打标]}
notebook: {same: [笔记本]}
ocr: {same: [text recognition, 文字识别, 图文识别], cues: [read the text, 图里的字, 提取文字, scanned, text from the image, 扫描件]}
transcription: {same: [speech to text, asr, 语音识别, 转写, 转录, stt, transcribe], cues: [转文字, 听写, 逐字稿, what they said, audio to text, 录音转]}
speech synthesis: {same: [text to speech, tts, 语音合成, voiceover], cues: [read aloud, 念出来, 读出来, 朗读, 配音, say it out loud, narrate, 转语音]}
image generation: {same: [图像生成, 文生图, text to image, ai绘画], cues: [draw, 画一张, 画个, make a picture, illustrate, 生图]}
face: {same: [facial, 人脸], cues: [刷脸, same person, selfie]}
detection: {same: [recognition, 识别, 检测], cues: [认出, what's in this picture]}
sentiment: {same: [情感分析, 情绪], cues: [positive or negative, 正面, 负面, tone, angry or happy, 褒贬]}
moderation: {same: [内容审核, 内容安全, content filter], cues: [inappropriate, offensive, 违规, 涉黄, nsfw, toxic, 鉴黄]}
chunk: {same: [切片, 分块, 分段], cues: [split the document, 切段]}
synonym: {same: [同义词, 近义词], cues: [another word for, 换个词]}
vector store: {same: [vector database, 向量库], cues: [rag, 语义检索]}
reranking: {same: [重排序], cues: [most relevant first, 相关性]}
text tokenization: {same: [分词], cues: [how many tokens, 切词]}
summarization: {same: [summarise, 总结], cues: [tldr, gist, boil down, 概括, 提炼]}
entity extraction: {same: [ner, 实体识别, 信息抽取], cues: [pull out names, 抽取]}
training job: {same: [training run, 训练任务], cues: [epoch, loss curve, 炼丹]}
hyperparameter: {same: [超参数], cues: [learning rate, 学习率, 调参]}
model endpoint: {same: [model serving, 推理服务, 模型服务], cues: [host the model, 模型上线]}
feature store: {same: [特征库, 特征工程], cues: [特征值]}
guardrail: {same: [安全护栏], cues: [jailbreak, 越狱]}
background removal: {same: [抠图, 去背景], cues: [transparent background, 白底图]}
upscaling: {same: [super resolution, 超分, 画质增强], cues: [blurry, sharpen, 变清晰]}
voice cloning: {same: [声音克隆, 音色], cues: [sound like me, 我的声音]}
materialized view: {same: [物化视图], cues: [precomputed, 预计算]}
stored procedure: {same: [存储过程], cues: [sproc]}
primary key: {same: [foreign key, 主键, 外键], cues: [unique constraint, 唯一约束]}
data quality: {same: [数据质量], cues: [nulls, dirty data, 脏数据]}
backfill: {same: [补数, 回填], cues: [missed days, 补历史]}
dead letter: {same: [dlq, 死信], cues: [poison message, 消费失败]}
consumer lag: {same: [消费延迟, 消息堆积], cues: [backed up, 消费不过来]}
saved query: {same: [saved search, 保存的查询], cues: [my usual query, 常用查询]}
data dimension: {same: [维度], cues: [group by, slice by, 按什么分]}
crawler: {same: [scraper, scrape, 爬虫], cues: [crawl, 抓取, 爬一下]}
knowledge graph: {same: [知识图谱], cues: [三元组]}
