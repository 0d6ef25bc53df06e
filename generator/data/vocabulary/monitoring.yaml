# Monitoring and security. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
log: {same: [logging, 日志], cues: [what happened, error output, 报错, 输出, 打印了啥, 排查]}
metric: {same: [指标, 度量], cues: [how busy, 监控数据, 曲线]}
monitor: {same: [monitoring, 监控, 监测], cues: [keep an eye, 盯着]}
alert: {same: [alarm, 告警, 报警, 警报, 预警], cues: [warn me, page me, 一直响, 提醒我]}
alert rule: {same: [告警规则, 报警规则], cues: [超过就, 超了通知]}
threshold: {same: [阈值, 阀值], cues: [goes above, 超过, 低于]}
incident: {same: [outage, 故障, 事故], cues: [down, 挂了, 宕机, 出事]}
on-call: {same: [oncall, on call, 值班], cues: [who to page, 找谁, 今晚谁]}
health: {same: [health check, healthz, liveness, 健康检查, 健康], cues: [is it up, alive, still working, 活着, 正常吗, 挂没挂]}
uptime: {same: [可用率, 在线时长, 运行时间], cues: [跑了多久]}
heartbeat: {same: [心跳]}
latency: {same: [response time, 延迟, 响应时间], cues: [slow, 很慢, 太慢, 卡顿]}
performance: {same: [perf, 性能], cues: [slow, 快不快, 变慢]}
throughput: {same: [qps, tps, 吞吐量], cues: [每秒]}
trace: {same: [span, tracing, 链路, 调用链], cues: [慢在哪]}
stack trace: {same: [traceback, 调用栈, 堆栈]}
crash: {same: [崩溃], cues: [闪退]}
mute window: {same: [silence, downtime, 静默, 维护窗口], cues: [stop paging, 别报了, 别响]}
status page: {same: [状态页]}
slo: {same: [error budget, 服务目标]}
anomaly: {same: [outlier, 异常检测, 异常点], cues: [unusual, 不正常, 不对劲]}
diagnostic: {same: [diagnosis, debug, 诊断], cues: [排查, 查原因]}
vulnerability: {same: [vuln, cve, advisory, 漏洞, 安全公告], cues: [security hole, insecure, 安全隐患, 不安全]}
security: {same: [安全]}
scan: {same: [扫描], cues: [扫一遍, 扫一下]}
threat: {same: [attack, 威胁, 攻击], cues: [hacked, 被黑, 入侵]}
malware: {same: [virus, 恶意软件, 病毒, 木马], cues: [中毒]}
compliance: {same: [合规], cues: [等保]}
encryption: {same: [encrypt, 加密], cues: [密文]}
decryption: {same: [decrypt, 解密], cues: [明文]}
signature: {same: [sign, 签名, 签署], cues: [签字, 签个字]}
hash: {same: [checksum, digest, 哈希, 校验和]}
quarantine: {same: [isolate, 隔离]}
leak: {same: [breach, 泄露, 泄漏], cues: [exposed, 暴露]}
masking: {same: [redact, redaction, 脱敏], cues: [打码]}
postmortem: {same: [post-mortem, 复盘, 事故报告]}
