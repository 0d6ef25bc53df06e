# Education. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
course: {same: [课程], cues: [这门课, 网课, 选课]}
lesson: {same: [lecture, 课时, 课节], cues: [这节课, 上课]}
class: {same: [classroom, 班级, 教室], cues: [班上, 几班]}
student: {same: [learner, pupil, 学生, 学员], cues: [同学, 孩子]}
teacher: {same: [instructor, tutor, 老师, 教师, 讲师], cues: [谁教]}
school: {same: [university, campus, 学校, 大学, 校区], cues: [院校]}
enrollment: {same: [enrolment, 入学, 选课, 报名], cues: [报班, 退课]}
homework: {same: [assignment, 作业], cues: [交作业, 布置]}
submission: {same: [提交物, 答卷, 提交记录], cues: [handed in, 交了没, 谁没交]}
exam: {same: [quiz, 考试, 测验], cues: [考了, 小测]}
exam paper: {same: [试卷], cues: [卷子, 组卷]}
question bank: {same: [题库], cues: [刷题, 出题]}
academic grade: {same: [grade, gradebook, 成绩, 分数], cues: [考了多少, 及格, 批改]}
rubric: {same: [评分标准, 评分细则]}
timetable: {same: [syllabus, 课表, 教学大纲], cues: [有什么课]}
semester: {same: [term, 学期, 学年]}
diploma: {same: [degree, 文凭, 学位, 学历, 结业证], cues: [毕业]}
guardian: {same: [家长, 监护人]}
tuition: {same: [学费]}
scholarship: {same: [奖学金, 助学金]}
flashcard: {same: [闪卡, 单词卡], cues: [背单词]}
research paper: {same: [paper, publication, 论文, 文献], cues: [期刊]}
citation: {same: [引文, 被引], cues: [参考文献]}
academic major: {same: [major, 专业], cues: [学什么的]}
course credit: {same: [学分, 绩点], cues: [gpa]}
learning path: {same: [curriculum, 学习路径, 培养方案], cues: [先学什么]}
courseware: {same: [course material, 课件, 教材, 讲义]}
dormitory: {same: [dorm, 宿舍], cues: [寝室]}
book loan: {same: [borrowing, 借阅], cues: [借书, 还书]}
