# Files and documents. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
file: {same: [文件], cues: [pdf, 这份, 那份]}
folder: {same: [directory, dir, 文件夹, 目录], cues: [放在哪]}
document: {same: [doc, 文档], cues: [write-up, 材料, 稿子]}
attachment: {same: [附件], cues: [attached, 附带, 带的文件]}
drive: {same: [网盘, 云盘, 云空间]}
path: {same: [路径]}
page: {same: [页面], cues: [这页, 那页]}
wiki: {same: [维基, 百科, 知识库]}
spreadsheet: {same: [workbook, excel, 电子表格, 工作簿, 表格]}
worksheet: {same: [sheet, 工作表], cues: [页签]}
cell: {same: [单元格], cues: [格子]}
formula: {same: [公式]}
presentation: {same: [slides, ppt, deck, 演示文稿, 幻灯片]}
block: {same: [内容块, 文档块], cues: [paragraph, 段落]}
image: {same: [picture, photo, img, pic, 图片, 照片, 图像], cues: [这张图, 截图, 配图, 张图]}
thumbnail: {same: [缩略图], cues: [小图]}
cover: {same: [封面]}
compressed file: {same: [zip, tarball, archive, 压缩包], cues: [打包下载, 解压]}
share link: {same: [shared link, 分享链接, 共享链接, 外链], cues: [anyone with the link, 发个链接]}
shared: {same: [sharing, 共享, 分享], cues: [别人给我的]}
shortcut: {same: [快捷方式]}
bookmark: {same: [书签], cues: [记住位置]}
format: {same: [格式]}
text: {same: [文本, 文字], cues: [纯文字]}
e-signature: {same: [esign, envelope, 电子签, 电子签名], cues: [get it signed, 签合同, 签字]}
signer: {same: [signatory, 签署人, 签署方], cues: [谁没签]}
multipart upload: {same: [resumable upload, 分片上传, 断点续传], cues: [large file, 大文件]}
presigned url: {same: [signed url, 预签名, 临时链接], cues: [直传]}
outline: {same: [table of contents, toc, 大纲]}
font: {same: [字体], cues: [字号]}
whiteboard: {same: [canvas, 白板, 画布]}
screenshot: {same: [截图, 截屏]}
