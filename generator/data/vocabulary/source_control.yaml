# Source hosting and CI/CD. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
repository: {same: [repo, 仓库, 代码库, 代码仓, 代码仓库], cues: [codebase, 项目代码, 库里, monorepo, 建个库, 仓里]}
branch: {same: [分支, git ref], cues: [主干, 拉个分支, master, trunk, 切分支, main branch]}
commit: {same: [提交, 提交记录, changeset, sha], cues: [who changed, pushed, 改了啥, 谁改的, 推的代码, checked in, last push, 提交了啥]}
pull request: {same: [pr, merge request, mr, 合并请求, 拉取请求, pullrequest, pulls, mergerequest], cues: [code review, 提的代码, 合进去, 合代码, ready to merge, my changes reviewed, 提个合并]}
code review: {same: [代码评审, 代码审查, 代码审核, pr review, cr], cues: [look over, lgtm, 看下代码, 过一下代码, request changes, nit, ptal, 审代码]}
reviewer: {same: [评审人, 审查人, 审阅者, 评审者], cues: [take a look, 找人看, 帮忙看, second pair of eyes, eyes on, 找谁审]}
fork: {same: [复刻, 派生], cues: [my own copy, 叉一份, copy of the repo, fork一份]}
star: {same: [stargazer, 星标, 加星], cues: [收藏, 点星, how many stars]}
release: {same: [发行版, 发布版本, 发版, 版本发布], cues: [new version, 新版本, 出包, cut a, ship a version, 发个版]}
changelog: {same: [release note, 更新日志, 发布说明, 变更日志, change log], cues: [what's new, 更新了啥, what shipped, 这版改了]}
diff: {same: [patch, 差异, 补丁, changed files], cues: [what changed, 改动, 改了哪, files touched, 改了哪些文件]}
conflict: {same: [冲突, merge conflict], cues: [can't merge, 合不了, 合不进, won't merge, 有冲突]}
branch protection: {same: [protected branch, 分支保护, 保护分支, ruleset], cues: [force push, 不让直接推, 禁止强推, require reviews, lock main, 锁分支]}
contributor: {same: [贡献者, committer], cues: [who worked on, 谁写过, 谁贡献, who commits, 提交最多]}
source code: {same: [源码, 源代码, 代码, sourcecode], cues: [where is it defined, 哪段代码]}
snippet: {same: [代码片段, 片段, code snippet], cues: [paste, 一段代码, share some code, 贴段代码]}
readme: {same: [自述文件, 项目说明], cues: [项目介绍, getting started]}
blame: {same: [逐行追溯], cues: [who wrote this line, 这行谁写, who last touched, 谁加的这行]}
pipeline: {same: [ci, ci/cd, 流水线, 持续集成, cicd], cues: [build, 构建, 跑挂了, build is red, broke the build, 跑流水]}
workflow run: {same: [pipeline run, 运行记录, 工作流运行, ci run], cues: [ci failed, 跑的那次, 跑完没, last run, is ci green, ci过了]}
build: {same: [构建, 编译, 构建任务], cues: [打包, 打个包, compile, nightly, 出个包]}
job: {same: [作业, 任务], cues: [跑的]}
step: {same: [步骤], cues: [哪一步, which step]}
runner: {same: [build agent, executor, 执行器, 运行器, 构建机, ci agent], cues: [self hosted, 没机器跑]}
artifact: {same: [artefact, 制品, 构建产物, 产物], cues: [build output, 打出来的包, binary, built file, 安装文件]}
deployment: {same: [部署, 发布单], cues: [ship, go live, 上线, 发到线上, in prod, push live, what's live, 发上去]}
environment: {same: [env, 环境], cues: [prod, 线上, 生产, 预发, sandbox, uat, 测试服, 正式服, in production, to production, on staging, to staging]}
variable: {same: [var, env var, 变量, 环境变量, envvar], cues: [dotenv, 配个变量]}
software package: {same: [package, pkg, 软件包, 依赖包, 安装包, 制品包], cues: [library, 类库, published version, 发包]}
registry: {same: [镜像仓库, 制品库, 注册表, 注册中心], cues: [push the image, 推镜像]}
status check: {same: [check run, commit status, 状态检查, check suite], cues: [green, passing, 过没过, 绿了, checks failing, 红了]}
coverage: {same: [覆盖率, code coverage], cues: [测了多少, untested, 没测到]}
code scanning: {same: [static analysis, lint, 代码扫描, 静态分析, sast, quality gate], cues: [代码质量, code smell, 坏味道]}
submodule: {same: [子模块]}
cherry-pick: {same: [拣选, 摘取提交], cues: [backport, 挑过来]}
rebase: {same: [变基], cues: [behind main, 落后主干]}
badge: {same: [徽章, 勋章], cues: [flair]}
discussion: {same: [讨论, 讨论区], cues: [聊聊, talk it over]}
git tag: {same: [annotated tag, 版本标签], cues: [tag the release, 打tag]}
default branch: {same: [默认分支, 主分支], cues: [master to main, 主干]}
review comment: {same: [inline comment, 评审意见, 行内评论], cues: [on that line, 这行代码]}
code owner: {same: [codeowners, 代码负责人], cues: [who owns this code, 这块谁管]}
merge queue: {same: [merge train, auto merge, 合并队列, 自动合并], cues: [merge when green, 过了就合]}
release asset: {same: [发行附件], cues: [download the binary, 下载包]}
build log: {same: [job log, 构建日志], cues: [why the build failed, 为啥编不过]}
build cache: {same: [构建缓存], cues: [clean build, 缓存依赖]}
repository mirror: {same: [仓库镜像], cues: [keep in sync with upstream, 同步上游]}
large file storage: {same: [lfs, 大文件存储], cues: [huge binaries]}
git blob: {same: [blob, raw file, 文件内容], cues: [what's in the file, 看源文件]}
file tree: {same: [git tree, 文件树], cues: [repo layout, 目录里有啥]}
dev environment: {same: [dev container, 云开发环境], cues: [cloud ide, 在线写代码]}
static site: {same: [静态站点], cues: [host the docs, 托管页面]}
canary release: {same: [canary, blue green, 灰度发布, 金丝雀], cues: [small slice first, 先放一点]}
flaky test: {same: [不稳定用例], cues: [fails sometimes, 时好时坏]}
preview environment: {same: [review app, 预览环境], cues: [try the branch, 临时环境]}
