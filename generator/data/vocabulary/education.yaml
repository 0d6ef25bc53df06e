# Education. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
course: {same: [课程, 课程信息], cues: [这门课, 网课, 选课, taking this term, classes am i, 修的课, 开课]}
lesson: {same: [lecture, 课时, 课节, 课次], cues: [这节课, 上课, today's class, 下节课]}
class: {same: [classroom, 班级, 教室, 教学班], cues: [班上, 几班, homeroom, 分班]}
student: {same: [learner, pupil, 学生, 学员, 学籍], cues: [同学, 孩子, kids, my class]}
teacher: {same: [instructor, tutor, 老师, 教师, 讲师, professor, faculty, 教授], cues: [谁教, who teaches, prof, 班主任]}
school: {same: [university, campus, 学校, 大学, 校区], cues: [院校, college]}
enrollment: {same: [入学, 选课, 报名], cues: [报班, 退课, sign up for the class, drop the class, 插班]}
homework: {same: [assignment, 作业, coursework, problem set], cues: [交作业, 布置, essay, what's due, 功课]}
submission: {same: [提交物, 答卷, 提交记录, 作业提交], cues: [handed in, 交了没, 谁没交, turned in, late work, 交上来]}
exam: {same: [quiz, 考试, 测验, assessment, midterm, 测评], cues: [考了, 小测, 期末, 期中, 模考, final exam]}
exam paper: {same: [试卷], cues: [卷子, 组卷, past papers]}
question bank: {same: [题库], cues: [刷题, 出题, practice questions]}
academic grade: {same: [grade, gradebook, 成绩, 分数, report card, marks, 成绩单], cues: [考了多少, 及格, 批改, did i pass, flunk, 挂科, 得了几分]}
rubric: {same: [评分标准, 评分细则, marking scheme], cues: [how it's graded, 怎么给分]}
timetable: {same: [syllabus, 课表, 教学大纲, class schedule, 课程表], cues: [有什么课, next class, 排课]}
semester: {same: [term, 学期, 学年], cues: [this fall, this spring, 这学期]}
diploma: {same: [degree, 文凭, 学位, 学历, 结业证], cues: [毕业, graduate]}
guardian: {same: [家长, 监护人], cues: [mom, dad, parents, 爸妈]}
tuition: {same: [学费, school fee], cues: [交学费, 课时费, cost of the course]}
scholarship: {same: [奖学金, 助学金, financial aid, bursary], cues: [资助, help paying for school]}
flashcard: {same: [闪卡, 单词卡, flash card], cues: [背单词, memorize, spaced repetition, 复习]}
research paper: {same: [paper, 论文, 文献, preprint, thesis], cues: [期刊, studies on, literature, 学术]}
citation: {same: [引文, 被引, bibliography], cues: [参考文献, cited by, 引用量]}
academic major: {same: [major, 专业], cues: [学什么的, field of study]}
course credit: {same: [学分, 绩点], cues: [gpa, 修够]}
learning path: {same: [curriculum, 学习路径, 培养方案], cues: [先学什么, what to learn next]}
courseware: {same: [course material, 课件, 教材, 讲义], cues: [handout, lecture notes, 上课的ppt]}
dormitory: {same: [dorm, 宿舍], cues: [寝室, student housing, residence hall]}
book loan: {same: [borrowing, 借阅, 续借], cues: [借书, 还书, due back, 借的书]}
quiz attempt: {same: [exam attempt, 答题记录, 考试记录], cues: [retake, 补考, 重考]}
wrong answer book: {same: [错题, 错题本], cues: [got wrong, 做错的]}
knowledge point: {same: [learning outcome, 知识点], cues: [考点]}
academic subject: {same: [学科, 科目], cues: [math, 数学, 语文]}
grade level: {same: [年级], cues: [fifth grade, 初一, 高三]}
roll call: {same: [点名, 课堂考勤], cues: [skipped class, 逃课]}
plagiarism: {same: [查重, 抄袭], cues: [copied from, 重复率]}
proctoring: {same: [监考], cues: [cheating, 作弊]}
prerequisite: {same: [先修课], cues: [take first, 先修]}
teaching assistant: {same: [助教], cues: [grader]}
office hours: {same: [答疑时间], cues: [see the professor, 答疑]}
study progress: {same: [learning progress, 学习进度, 学习记录], cues: [where i left off, 学到哪]}
lesson plan: {same: [教案], cues: [备课, prep for class]}
school admission: {same: [招生, 录取], cues: [get accepted, 分数线]}
alumni: {same: [alumnus, 校友], cues: [graduates, 毕业生]}
peer review: {same: [互评, 同行评审], cues: [grade each other, 审稿]}
word definition: {same: [释义, 词典], cues: [what does it mean, 啥意思]}
pronunciation: {same: [发音, 音标], cues: [how to say, 怎么读]}
