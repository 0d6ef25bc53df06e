# Cloud, containers and networks. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
server: {same: [host, machine, 服务器, 主机], cues: [box, 机器, 机子, 那台]}
instance: {same: [实例], cues: [那台, 机器]}
virtual machine: {same: [vm, 虚拟机, 云主机, 云服务器], cues: [虚机, 开台机器]}
container: {same: [容器]}
container image: {same: [image, 镜像]}
pod: {same: [容器组]}
cluster: {same: [集群]}
node: {same: [节点], cues: [机器]}
node pool: {same: [node group, 节点池, 节点组]}
namespace: {same: [ns, 命名空间, 名称空间]}
replica: {same: [replica set, 副本, 副本集], cues: [几个实例, 多开几个]}
workload: {same: [工作负载]}
autoscaling: {same: [autoscaler, auto scaling, 弹性伸缩, 自动扩缩], cues: [自动加机器]}
config map: {same: [configmap, 配置项, 配置字典]}
volume: {same: [disk, block storage, 存储卷, 磁盘, 硬盘, 云盘, 数据卷], cues: [out of space, 盘满, 加块盘]}
snapshot: {same: [快照], cues: [point in time, 留个底]}
backup: {same: [备份], cues: [in case, 备一份, 以防万一, 怕丢]}
storage: {same: [存储], cues: [space, 空间, 存东西]}
bucket: {same: [object storage, 存储桶, 对象存储, 桶]}
region: {same: [地域, 区域], cues: [机房在哪]}
availability zone: {same: [zone, az, 可用区]}
data center: {same: [datacenter, 数据中心, 机房]}
network: {same: [net, 网络], cues: [连不上, 网不通]}
vpc: {same: [virtual network, private network, 私有网络, 专有网络, 虚拟网络], cues: [内网]}
subnet: {same: [cidr, 子网, 网段]}
ip address: {same: [ip, ip地址], cues: [公网地址]}
static ip: {same: [floating ip, elastic ip, reserved ip, 弹性ip, 固定ip, 浮动ip]}
firewall: {same: [security group, 防火墙, 安全组], cues: [open a port, block traffic, 开端口, 放行, 封ip]}
port: {same: [端口]}
load balancer: {same: [lb, 负载均衡], cues: [spread traffic, 分流, 分摊流量]}
gateway: {same: [ingress, 网关], cues: [入口流量]}
proxy: {same: [代理], cues: [转发]}
domain: {same: [domain name, hostname, 域名], cues: [网址]}
dns: {same: [dns record, cname, 域名解析, 解析记录], cues: [point to, 解析到, 指向]}
certificate: {same: [cert, ssl, tls, 证书], cues: [https, 不安全提示]}
cdn: {same: [content delivery, 内容分发], cues: [edge, 加速, 边缘]}
vpn: {same: [tunnel, 隧道, 专线], cues: [连内网]}
bandwidth: {same: [带宽], cues: [网速]}
traffic: {same: [流量], cues: [访问量]}
network interface: {same: [nic, 网卡, 网络接口]}
cpu: {same: [processor, 处理器], cues: [核数, 几核]}
memory: {same: [ram, mem, 内存], cues: [oom, 爆内存]}
gpu: {same: [显卡], cues: [算力]}
instance type: {same: [flavor, machine type, 实例规格, 机型], cues: [多大配置]}
function: {same: [serverless, 函数, 云函数]}
operating system: {same: [os, 操作系统], cues: [重装系统]}
os process: {same: [process, 进程], cues: [what's running, 在跑什么]}
command: {same: [cmd, shell, 命令, 指令], cues: [terminal, 终端]}
script: {same: [脚本]}
stack: {same: [资源栈, 堆栈]}
rate limit: {same: [throttle, ratelimit, 限流, 速率限制, 频率限制], cues: [too many requests, 调太快, 还能调几次]}
redirect: {same: [重定向, 跳转]}
connection: {same: [conn, 连接], cues: [连着, 连不上]}
failover: {same: [故障转移, 主备切换], cues: [容灾, 切到备]}
