# Identity and access. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
user: {same: [usr, 用户, 使用者], cues: [someone, person, people, guy, 这个人, 某人, 同事, 这人]}
account: {same: [acct, 账号, 账户, 帐号, 帐户], cues: [这个号, 开个号]}
profile: {same: [个人资料, 个人信息, 资料, 个人主页], cues: [about me, bio, 个人中心, 签名]}
username: {same: [login name, 用户名, 登录名], cues: [handle, 账号名]}
nickname: {same: [display name, 昵称, 显示名], cues: [网名]}
avatar: {same: [profile picture, profile photo, 头像], cues: [my picture, my photo]}
password: {same: [passwd, pwd, passcode, 密码, 口令], cues: [cannot log in, can't log in, locked out, 登不上, 登不进, 进不去]}
role: {same: [角色], cues: [make admin, 身份, 设为管理]}
permission: {same: [perm, privilege, entitlement, 权限, 权限点], cues: [allowed to, can do, 能不能用, 能干啥, 没权, 看不到, 能操作]}
access: {same: [access control, acl, 访问, 访问控制, 访问权], cues: [who can, get into, 谁能进, 能不能进]}
member: {same: [membership, 成员, 组员], cues: [who is in, who's in, 都有谁, 拉进, 踢出, 哪些人, 几个人, 里的人]}
group: {same: [grp, 分组, 群组, 用户组], cues: [小组, 组里]}
team: {same: [团队, 小组], cues: [squad, crew, 我们组, 队里]}
organization: {same: [org, organisation, 组织, 机构], cues: [company, 公司, 单位]}
tenant: {same: [租户], cues: [客户公司, 入驻企业]}
workspace: {same: [工作区, 工作空间, 空间]}
administrator: {same: [admin, superuser, 管理员, 超管], cues: [in charge, 谁管]}
guest: {same: [visitor, 访客, 游客], cues: [outsider, 外人, 来访]}
collaborator: {same: [协作者, 合作者, 协作人], cues: [work with, who has access, 一起做, 一起开发]}
invitation: {same: [invite, 邀请, 邀请函, 邀请码], cues: [ask to join, 拉人, 叫进来]}
token: {same: [令牌, 凭证], cues: [票据]}
access token: {same: [personal access token, pat, 访问令牌], cues: [bearer]}
refresh token: {same: [刷新令牌], cues: [stay logged in, 登录过期, 续登]}
api key: {same: [access key, app key, apikey, 接口密钥, 访问密钥], cues: [调用凭证]}
key: {same: [密钥, 秘钥, 钥匙]}
secret: {same: [机密, 密钥, 保密字典], cues: [sensitive value, 敏感信息]}
credential: {same: [cred, 凭据, 凭证], cues: [账号密码]}
session: {same: [会话, 登录态], cues: [logged in, signed in, 登着, 在哪登录]}
authentication: {same: [auth, authn, 认证, 鉴权, 身份验证], cues: [log in, 登录]}
authorization: {same: [authz, oauth, consent, 授权], cues: [allow the app, 同意访问]}
single sign-on: {same: [sso, saml, oidc, 单点登录, 统一登录], cues: [company login, 免登, 一次登录]}
two-factor: {same: [2fa, mfa, totp, multi factor, two factor, 双因素, 两步验证, 二次验证, 多因素], cues: [authenticator, 动态口令]}
verification code: {same: [otp, one time code, 验证码, 校验码], cues: [six digit, 短信码, 收不到码]}
captcha: {same: [图形验证码, 人机验证, 验证码], cues: [滑块, 看不清]}
recovery code: {same: [backup code, 恢复码, 备用码], cues: [lost my phone, 手机丢了]}
identity: {same: [身份], cues: [who is, 是谁]}
identity provider: {same: [idp, 身份提供商, 身份源, 认证源]}
identity verification: {same: [kyc, real name, 实名认证, 实名, 身份核验], cues: [prove who, 本人认证]}
id card: {same: [national id, 身份证, 证件], cues: [证件号]}
social login: {same: [第三方登录, 社交登录, 社交账号], cues: [扫码登录, 快捷登录]}
service account: {same: [服务账号, 服务账户], cues: [machine user, 机器账号]}
ssh key: {same: [public key, deploy key, 公钥, ssh密钥], cues: [免密]}
signing key: {same: [gpg key, 签名密钥], cues: [signed commit]}
directory service: {same: [ldap, 目录服务, 域账号], cues: [域控]}
blocklist: {same: [blacklist, denylist, blocked, 黑名单], cues: [banned, 拉黑, 屏蔽了谁, 被封]}
allowlist: {same: [whitelist, 白名单], cues: [let through, 放行, 只允许]}
online user: {same: [在线用户, 在线人数], cues: [who is online, 谁在线, 踢下线, 谁登着]}
phone number: {same: [phone, mobile, tel, 手机号, 电话, 手机], cues: [换号, 联系方式]}
gender: {same: [sex, 性别], cues: [男女]}
birthday: {same: [birth date, dob, 生日, 出生日期], cues: [how old, 多大了, 年龄]}
privacy: {same: [隐私], cues: [personal data, 不想让人看]}
impersonation: {same: [impersonate, 模拟登录, 代登录], cues: [log in as, 以他身份]}
seat: {same: [席位, 坐席], cues: [名额]}
passkey: {same: [webauthn, 通行密钥], cues: [fingerprint, 指纹登录]}
