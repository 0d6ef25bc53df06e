# Health. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
patient: {same: [患者, 病人, 病患], cues: [就诊人, chart for, 病号]}
doctor: {same: [physician, practitioner, 医生, 医师, clinician, specialist], cues: [大夫, 专家, gp, 看哪个医]}
hospital: {same: [clinic, 医院, 诊所, 医疗机构], cues: [看病, urgent care, 急诊]}
medical visit: {same: [encounter, 就诊, 门诊, 问诊, consult, 就医], cues: [看病, 挂号, 复诊, saw the doctor, 看过病]}
medical record: {same: [ehr, emr, 病历, 健康档案, health record, 病案], cues: [病史, medical history, 既往史]}
medical condition: {same: [disease, diagnosis, 疾病, 诊断, 病情, illness, icd, 病症], cues: [什么病, 确诊, diagnosed with, suffer from, 慢病]}
symptom: {same: [症状], cues: [feel sick, 不舒服, 发烧, 头疼, fever, cough, headache, hurts, 咳嗽, 难受]}
prescription: {same: [rx, 处方, medication request, 医嘱], cues: [开药, 药方, refill, 续方]}
medication: {same: [drug, medicine, 药品, 药物, 用药, meds], cues: [pill, 吃药, 什么药, tablets, what am i taking, 在吃的药]}
dosage: {same: [dose, 剂量], cues: [吃几片, 吃多少, how many pills, mg, 一天几次]}
pharmacy: {same: [药房, 药店, drugstore, chemist], cues: [取药, 买药, 配药, pick up my meds]}
allergy: {same: [allergen, 过敏, 过敏原, intolerance], cues: [不能吃, allergic, reacts to, 起疹子]}
immunization: {same: [vaccine, 疫苗, 接种, vax], cues: [shot, 打针, jab, booster, 加强针]}
lab result: {same: [lab test, observation, 化验, 检验结果, diagnostic report, 检验报告, 检查报告], cues: [blood test, 验血, 化验单, bloodwork, labs, cholesterol, 血常规]}
physical exam: {same: [checkup, 体检], cues: [annual physical, 查体]}
vital signs: {same: [vitals, 生命体征, 体征], cues: [blood pressure, 血压, 血糖, 体温, glucose, oxygen, 血氧]}
heart rate: {same: [pulse, 心率, 脉搏, hrv, bpm], cues: [心跳, 心跳快, beats per minute]}
sleep: {same: [睡眠], cues: [slept, 睡得, 睡了, nap, insomnia, 失眠, 深睡]}
workout: {same: [exercise, fitness, 运动, 锻炼, 健身, 训练记录], cues: [跑步, 练了, gym, jog, 撸铁, 骑行, went for a run]}
step count: {same: [steps, 步数, pedometer], cues: [walked, 走了多少, how far did i walk, 多少步]}
calorie: {same: [kcal, 卡路里, 热量], cues: [消耗了, 会胖, burned, 大卡]}
surgery: {same: [procedure, 手术], cues: [开刀, go under the knife]}
hospital admission: {same: [inpatient, 住院], cues: [出院, 床位, admitted, 入院]}
care plan: {same: [treatment, 治疗方案, 护理计划, careplan, therapy], cues: [疗程, rehab, 康复]}
pet: {same: [宠物], cues: [dog, cat, 小狗, 小猫, puppy, kitten, vet, 猫咪, 狗狗]}
medical imaging: {same: [radiology, 医学影像, dicom], cues: [x-ray, 拍片, 片子, mri, ultrasound, ct, b超, 核磁]}
referral letter: {same: [转诊], cues: [转院, see a specialist]}
health insurance: {same: [医保, medical coverage], cues: [能报多少, copay, in network, 自费]}
mental health: {same: [心理健康, 心理咨询], cues: [mood, stress, 心情, 压力大]}
menstrual cycle: {same: [经期, 生理期], cues: [例假, ovulation, my period]}
water intake: {same: [hydration, 饮水], cues: [喝水, glasses of water]}
nurse: {same: [护士, 护理], cues: [查房]}
hospital ward: {same: [ward, 病房, 病区, 病床], cues: [which bed, 几床]}
discharge summary: {same: [discharge, 出院小结], cues: [sent home, 办出院]}
specimen: {same: [标本], cues: [swab, 采样]}
triage: {same: [分诊], cues: [挂什么科, how urgent]}
medical specialty: {same: [specialty, 科室], cues: [cardiology, 内科, 儿科]}
telemedicine: {same: [telehealth, 在线问诊], cues: [video visit, 线上看病]}
drug interaction: {same: [药物相互作用, 禁忌], cues: [take together, 一起吃]}
side effect: {same: [adverse event, 副作用, 不良反应], cues: [吃了不舒服, makes me drowsy]}
prior authorization: {same: [prior auth, 事前审批], cues: [insurer approve]}
eligibility: {same: [参保资格, 资格], cues: [do i qualify, 符不符合]}
clinical trial: {same: [临床试验], cues: [受试者]}
body composition: {same: [bmi, body fat, 体脂], cues: [weigh in, 胖了, 瘦了]}
family history: {same: [家族史], cues: [runs in the family, 遗传]}
pregnancy: {same: [prenatal, 孕期, 产检], cues: [怀孕, trimester, pregnant]}
informed consent: {same: [知情同意], cues: [consent form, 同意书]}
meditation: {same: [mindfulness, 冥想], cues: [breathing, 放松]}
habit: {same: [习惯], cues: [streak, 坚持了]}
