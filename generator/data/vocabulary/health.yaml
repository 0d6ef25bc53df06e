# Health. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
patient: {same: [患者, 病人], cues: [就诊人]}
doctor: {same: [physician, practitioner, 医生, 医师], cues: [大夫, 专家]}
hospital: {same: [clinic, 医院, 诊所], cues: [看病]}
medical visit: {same: [encounter, 就诊, 门诊, 问诊], cues: [看病, 挂号, 复诊]}
medical record: {same: [ehr, emr, 病历, 健康档案], cues: [病史]}
medical condition: {same: [disease, diagnosis, 疾病, 诊断, 病情], cues: [什么病, 确诊]}
symptom: {same: [症状], cues: [feel sick, 不舒服, 发烧, 头疼]}
prescription: {same: [rx, 处方], cues: [开药, 药方]}
medication: {same: [drug, medicine, 药品, 药物, 用药], cues: [pill, 吃药, 什么药]}
dosage: {same: [dose, 剂量], cues: [吃几片, 吃多少]}
pharmacy: {same: [药房, 药店], cues: [取药, 买药]}
allergy: {same: [allergen, 过敏, 过敏原], cues: [不能吃]}
immunization: {same: [vaccine, vaccination, 疫苗, 接种], cues: [shot, 打针]}
lab result: {same: [lab test, observation, 化验, 检验结果], cues: [blood test, 验血, 化验单]}
physical exam: {same: [checkup, 体检]}
vital signs: {same: [vitals, 生命体征, 体征], cues: [blood pressure, 血压, 血糖, 体温]}
heart rate: {same: [pulse, 心率, 脉搏], cues: [心跳]}
sleep: {same: [睡眠], cues: [slept, 睡得, 睡了]}
workout: {same: [exercise, fitness, 运动, 锻炼, 健身], cues: [跑步, 练了]}
step count: {same: [steps, 步数], cues: [walked, 走了多少]}
calorie: {same: [kcal, 卡路里, 热量], cues: [消耗了, 会胖]}
surgery: {same: [procedure, 手术], cues: [开刀]}
hospital admission: {same: [inpatient, 住院], cues: [出院, 床位]}
care plan: {same: [treatment, 治疗方案, 护理计划], cues: [疗程]}
pet: {same: [宠物], cues: [dog, cat, 小狗, 小猫]}
medical imaging: {same: [radiology, 医学影像], cues: [x-ray, 拍片, 片子]}
referral letter: {same: [转诊], cues: [转院]}
health insurance: {same: [医保], cues: [能报多少]}
mental health: {same: [心理健康, 心理咨询], cues: [mood, stress, 心情, 压力大]}
menstrual cycle: {same: [经期, 生理期], cues: [例假]}
water intake: {same: [hydration, 饮水], cues: [喝水]}
