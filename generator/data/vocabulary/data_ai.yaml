# Data and AI pipelines. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
database: {same: [db, 数据库], cues: [库里, 建个库]}
table: {same: [数据表, 表格, 表结构], cues: [这张表, 建表, 哪些表]}
column: {same: [col, 数据列, 字段], cues: [一列, 这列, 加列]}
row: {same: [数据行, 行记录], cues: [一行, 这行, 几行]}
schema: {same: [结构定义, 数据结构], cues: [what fields, 有哪些字段]}
index: {same: [indices, indexes, 索引], cues: [查得慢]}
sql: {same: [query statement, 查询语句], cues: [跑个查询]}
slow query: {same: [慢查询, 慢日志]}
migration: {same: [迁移], cues: [搬数据]}
dataset: {same: [data set, 数据集], cues: [这批数据]}
data: {same: [数据]}
data warehouse: {same: [data lake, 数据仓库, 数仓, 数据湖]}
etl: {same: [data pipeline, dag, 数据管道, 数据同步], cues: [抽数, 跑数]}
partition: {same: [shard, 分区, 分片]}
stream: {same: [streaming, 数据流, 流式]}
topic: {same: [主题, 话题]}
consumer: {same: [consumer group, 消费者, 消费组], cues: [消费到哪]}
offset: {same: [cursor, 偏移量, 位点, 游标]}
lineage: {same: [血缘], cues: [upstream, 上下游, 从哪来]}
model: {same: [模型]}
inference: {same: [predict, 推理], cues: [跑模型]}
fine-tuning: {same: [fine tune, finetune, 微调], cues: [train on my, 用自己数据]}
checkpoint: {same: [检查点], cues: [权重]}
embedding: {same: [vector, 向量, 嵌入], cues: [semantic, 语义]}
prompt: {same: [提示词]}
completion: {same: [chat completion, text generation, 补全, 文本生成, 对话生成], cues: [ask the model, 问模型, 续写]}
assistant: {same: [agent, 助手, 智能体]}
bot: {same: [chatbot, robot, 机器人]}
evaluation: {same: [eval, benchmark, 评估, 评测], cues: [how accurate, 准不准, 效果如何]}
annotation: {same: [labeling, 标注, 注解]}
notebook: {same: [笔记本]}
ocr: {same: [text recognition, 文字识别], cues: [read the text, 图里的字, 提取文字]}
transcription: {same: [transcript, speech to text, asr, 语音识别, 转写, 转录], cues: [转文字, 听写, 逐字稿]}
speech synthesis: {same: [text to speech, tts, 语音合成], cues: [read aloud, 念出来, 读出来, 朗读, 配音]}
image generation: {same: [图像生成, 文生图], cues: [draw, 画一张, 画个]}
face: {same: [facial, 人脸], cues: [刷脸]}
detection: {same: [recognition, detect, 识别, 检测], cues: [认出]}
sentiment: {same: [情感分析, 情绪], cues: [positive or negative, 正面, 负面]}
moderation: {same: [内容审核, 内容安全], cues: [inappropriate, offensive, 违规, 涉黄]}
chunk: {same: [切片, 分块, 分段]}
synonym: {same: [同义词, 近义词]}
