declare double @llvm.fma.f64(double, double, double)
declare void @thalweg_retain(i64)
declare void @thalweg_release(i64)
declare i64 @thalweg_poll(i64)
declare {i64, i1} @llvm.smul.with.overflow.i64(i64, i64)
declare i1 @thalweg_claim(i64, i64)
declare {i64, i1} @llvm.ssub.with.overflow.i64(i64, i64)
declare i64 @llvm.smax.i64(i64, i64)
declare {i64, i1} @llvm.umul.with.overflow.i64(i64, i64)
@thalweg_memory = external global i64
declare i64 @thalweg_acquire(i64, ptr, i64, ptr)
declare i64 @thalweg_fork(i64, i64, i64, i64, i64, i64)
declare i64 @llvm.smin.i64(i64, i64)
declare void @llvm.masked.store.v8i64.p0(<8 x i64>, ptr, i32, <8 x i1>)
declare double @llvm.fabs.f64(double)
declare <16 x double> @llvm.fabs.v16f64(<16 x double>)
declare <16 x double> @llvm.fma.v16f64(<16 x double>, <16 x double>, <16 x double>)
declare <8 x double> @llvm.fabs.v8f64(<8 x double>)
declare <8 x double> @llvm.roundeven.v8f64(<8 x double>)
declare <8 x double> @llvm.fma.v8f64(<8 x double>, <8 x double>, <8 x double>)
declare <16 x double> @llvm.copysign.v16f64(<16 x double>, <16 x double>)
declare <8 x i64> @llvm.masked.load.v8i64.p0(ptr, i32, <8 x i1>, <8 x i64>)
declare <8 x double> @llvm.copysign.v8f64(<8 x double>, <8 x double>)
declare void @llvm.masked.store.v16f64.p0(<16 x double>, ptr, i32, <16 x i1>)
declare void @thalweg_set_aside(ptr, ptr)
declare <16 x double> @llvm.masked.load.v16f64.p0(ptr, i32, <16 x i1>, <16 x double>)
declare void @thalweg_release_spares(ptr)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v27 = alloca i1
  %v33 = alloca [64 x i8], align 64
  %v88 = alloca i64
  store i64 0, ptr %v88
  %v89 = alloca ptr
  %v90 = alloca i64
  %v93 = alloca i64
  %v152 = alloca [8 x i64]
  store [8 x i64] zeroinitializer, ptr %v152
  %v153 = alloca i64
  store i64 0, ptr %v153
  %v187 = alloca [3 x i64], align 64
  %v202 = alloca i64
  %v218 = alloca i64
  %v253 = alloca i64
  store i64 0, ptr %v253
  %v265 = alloca [7 x i64], align 64
  %v345 = alloca i64
  store i64 0, ptr %v345
  %v357 = alloca [9 x i64], align 64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = getelementptr i8, ptr %v3, i64 88
  %v5 = load i64, ptr %v4
  %v6 = inttoptr i64 %v5 to ptr
  %v7 = getelementptr i8, ptr %v3, i64 80
  %v8 = load i64, ptr %v7
  %v9 = add i64 %a0, 80
  %v10 = inttoptr i64 %v9 to ptr
  %v11 = getelementptr i8, ptr %v10, i64 16
  %v12 = load i64, ptr %v11
  %v13 = getelementptr i8, ptr %v10, i64 24
  %v14 = load i64, ptr %v13
  %v15 = inttoptr i64 %v12 to ptr
  %v16 = load i64, ptr %v15
  %v17 = inttoptr i64 %v14 to ptr
  %v18 = load i64, ptr %v17
  %v19 = icmp eq i64 %v16, 1024
  %v20 = and i1 true, %v19
  %v21 = icmp eq i64 %v18, 16
  %v22 = icmp slt i64 1024, 2
  %v23 = or i1 %v21, %v22
  %v24 = icmp eq i64 1024, 0
  %v25 = or i1 %v23, %v24
  %v26 = and i1 %v20, %v25
  store i1 %v26, ptr %v27
  %v28 = load i1, ptr %v27
  %v29 = xor i1 %v28, -1
  br i1 %v29, label %b30, label %b31, !prof !0
b30:
  ret i64 -1
b32:
  br label %b31
b31:
  %v34 = call double @llvm.fma.f64(double 0x0000000000000000, double 0x3FE71547652B82FE, double 0x43380000000003FF)
  %v35 = fsub double %v34, 0x43380000000003FF
  %v36 = call double @llvm.fma.f64(double %v35, double 0xBFF62E42FEFA39EF, double 0x0000000000000000)
  %v37 = call double @llvm.fma.f64(double %v35, double 0xBC8ABC9E3B39803F, double %v36)
  %v38 = fmul double %v37, %v37
  %v39 = call double @llvm.fma.f64(double 0x3DE5E72552A459DD, double %v38, double 0x3E5AE712307C1C24)
  %v40 = call double @llvm.fma.f64(double %v39, double %v38, double 0x3EC71DE2A1462B54)
  %v41 = call double @llvm.fma.f64(double %v40, double %v38, double 0x3F2A01A01B2208CA)
  %v42 = call double @llvm.fma.f64(double %v41, double %v38, double 0x3F8111111110831A)
  %v43 = call double @llvm.fma.f64(double %v42, double %v38, double 0x3FC55555555555B6)
  %v44 = call double @llvm.fma.f64(double 0x3E2217A6A10B5B26, double %v38, double 0x3E927E1CA8496182)
  %v45 = call double @llvm.fma.f64(double %v44, double %v38, double 0x3EFA01A05810896D)
  %v46 = call double @llvm.fma.f64(double %v45, double %v38, double 0x3F56C16C169C0C4F)
  %v47 = call double @llvm.fma.f64(double %v46, double %v38, double 0x3FA5555555556947)
  %v48 = call double @llvm.fma.f64(double %v47, double %v38, double 0x3FDFFFFFFFFFFFF3)
  %v49 = call double @llvm.fma.f64(double %v43, double %v37, double %v48)
  %v50 = call double @llvm.fma.f64(double %v49, double %v37, double 0x3FF0000000000000)
  %v51 = call double @llvm.fma.f64(double %v50, double %v37, double 0x3FF0000000000000)
  %v52 = bitcast double %v34 to i64
  %v53 = icmp ugt i64 52, 63
  %v54 = shl i64 %v52, 52
  %v55 = select i1 %v53, i64 0, i64 %v54
  %v56 = bitcast i64 %v55 to double
  %v57 = fmul double %v51, %v56
  %v58 = fmul double %v57, %v56
  %v59 = call double @llvm.fma.f64(double 0xBD6AE4390EA056B6, double 0x40185A2E8C290825, double 0xBE5AE6454D4EDD3A)
  %v60 = call double @llvm.fma.f64(double %v59, double 0x40185A2E8C290825, double 0xBF2A01A01A014D7B)
  %v61 = call double @llvm.fma.f64(double 0x3CE88342AD237C1D, double 0x40185A2E8C290825, double 0x3DE6123CD2F02473)
  %v62 = call double @llvm.fma.f64(double %v61, double 0x40185A2E8C290825, double 0x3EC71DE3A52A161A)
  %v63 = call double @llvm.fma.f64(double %v62, double 0x40185A2E8C290825, double 0x3F811111111110C8)
  %v64 = call double @llvm.fma.f64(double %v60, double 0x4003BD3CC9BE45DE, double %v63)
  %v65 = fmul double 0x40185A2E8C290825, %v64
  %v66 = call double @llvm.fma.f64(double 0x4003BD3CC9BE45DE, double 0xBFC5555555555555, double %v65)
  %v67 = call double @llvm.fma.f64(double 0x3FF921FB54442D18, double %v66, double 0x3FF921FB54442D18)
  %v68 = fmul double %v58, %v67
  store double %v68, ptr %v33, align 1
  %v69 = getelementptr i8, ptr %v33, i64 8
  store double 0x0000000000000000, ptr %v69, align 1
  %v70 = getelementptr i8, ptr %v33, i64 16
  store double %v68, ptr %v70, align 1
  %v71 = getelementptr i8, ptr %v33, i64 24
  store double 0x0000000000000000, ptr %v71, align 1
  %v72 = getelementptr i8, ptr %v33, i64 32
  store double %v68, ptr %v72, align 1
  %v73 = getelementptr i8, ptr %v33, i64 40
  store double 0x0000000000000000, ptr %v73, align 1
  %v74 = call double @llvm.fma.f64(double 0xBFF921FB54442D18, double %v66, double 0xBFF921FB54442D18)
  %v75 = fmul double %v58, %v74
  %v76 = call double @llvm.fma.f64(double 0xBD6AE4390EA056B6, double 0x32B7B00B9794BABC, double 0xBE5AE6454D4EDD3A)
  %v77 = call double @llvm.fma.f64(double %v76, double 0x32B7B00B9794BABC, double 0xBF2A01A01A014D7B)
  %v78 = call double @llvm.fma.f64(double 0x3CE88342AD237C1D, double 0x32B7B00B9794BABC, double 0x3DE6123CD2F02473)
  %v79 = call double @llvm.fma.f64(double %v78, double 0x32B7B00B9794BABC, double 0x3EC71DE3A52A161A)
  %v80 = call double @llvm.fma.f64(double %v79, double 0x32B7B00B9794BABC, double 0x3F811111111110C8)
  %v81 = call double @llvm.fma.f64(double %v77, double 0x395377CE858A5D48, double %v80)
  %v82 = fmul double 0x32B7B00B9794BABC, %v81
  %v83 = call double @llvm.fma.f64(double 0x395377CE858A5D48, double 0xBFC5555555555555, double %v82)
  %v84 = call double @llvm.fma.f64(double 0xBCA1A62633145C07, double %v83, double 0xBCA1A62633145C07)
  %v85 = fmul double %v58, %v84
  %v86 = getelementptr i8, ptr %v33, i64 48
  store double %v75, ptr %v86, align 1
  %v87 = getelementptr i8, ptr %v33, i64 56
  store double %v85, ptr %v87, align 1
  %v91 = load i64, ptr %v88
  store ptr %v6, ptr %v89
  store i64 %v8, ptr %v88
  %v92 = load i64, ptr %v88
  call void @thalweg_retain(i64 %v92)
  store i64 1, ptr %v90
  call void @thalweg_release(i64 %v91)
  store i64 0, ptr %v93
  %v188 = getelementptr i8, ptr %v187, i64 8
  %v189 = getelementptr i8, ptr %v187, i64 16
  %v190 = ptrtoint ptr %v187 to i64
  %v224 = trunc <8 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7> to <8 x i32>
  %v240 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 16, i64 2)
  %v241 = extractvalue {i64, i1} %v240, 0
  %v242 = extractvalue {i64, i1} %v240, 1
  %v243 = xor i1 %v242, -1
  %v244 = icmp sge i64 2, 0
  %v245 = and i1 %v243, %v244
  %v246 = and i1 true, %v245
  %v266 = getelementptr i8, ptr %v265, i64 8
  %v267 = getelementptr i8, ptr %v265, i64 16
  %v268 = getelementptr i8, ptr %v265, i64 24
  %v269 = getelementptr i8, ptr %v265, i64 32
  %v270 = getelementptr i8, ptr %v265, i64 40
  %v271 = getelementptr i8, ptr %v265, i64 48
  %v283 = ptrtoint ptr %v265 to i64
  %v284 = icmp sgt i64 2, 0
  %v311 = sub i64 0, 1024
  %v358 = getelementptr i8, ptr %v357, i64 8
  %v359 = getelementptr i8, ptr %v357, i64 16
  %v360 = getelementptr i8, ptr %v357, i64 24
  %v361 = getelementptr i8, ptr %v357, i64 32
  %v362 = getelementptr i8, ptr %v357, i64 40
  %v363 = getelementptr i8, ptr %v357, i64 48
  %v364 = getelementptr i8, ptr %v357, i64 56
  %v365 = getelementptr i8, ptr %v357, i64 64
  %v384 = ptrtoint ptr %v357 to i64
  br label %b94
b94:
  %v96 = load i64, ptr %v93
  %v97 = icmp sge i64 %v96, 10
  br i1 %v97, label %b95, label %b98
b98:
  %v99 = load ptr, ptr %v89
  %v100 = load i64, ptr %v88
  %v101 = load i64, ptr %v90
  %v102 = load i64, ptr %v1
  %v103 = sub i64 %v102, 27
  store i64 %v103, ptr %v1
  %v104 = load i64, ptr %v1
  %v105 = icmp slt i64 %v104, 0
  br i1 %v105, label %b106, label %b107, !prof !0
b106:
  store i64 524288, ptr %v1
  %v108 = call i64 @thalweg_poll(i64 %a0)
  %v109 = icmp slt i64 %v108, 0
  br i1 %v109, label %b110, label %b111
b110:
  store i64 %v108, ptr %v0
  br label %b2
b112:
  br label %b111
b111:
  br label %b107
b107:
  %v113 = call {i64, i1} @llvm.smul.with.overflow.i64(i64 %v101, i64 2)
  %v114 = extractvalue {i64, i1} %v113, 1
  %v115 = xor i1 %v114, -1
  %v116 = xor i1 %v115, -1
  br i1 %v116, label %b117, label %b118, !prof !0
b117:
  %v119 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v119, label %b120, label %b121
b120:
  store atomic i64 -5, ptr %v3 release, align 8
  br label %b121
b121:
  store i64 -5, ptr %v0
  br label %b2
b122:
  br label %b118
b118:
  %v123 = call {i64, i1} @llvm.ssub.with.overflow.i64(i64 0, i64 %v101)
  %v124 = extractvalue {i64, i1} %v123, 1
  %v125 = xor i1 %v124, -1
  %v126 = xor i1 %v125, -1
  br i1 %v126, label %b127, label %b128, !prof !0
b127:
  %v129 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v129, label %b130, label %b131
b130:
  store atomic i64 -6, ptr %v3 release, align 8
  br label %b131
b131:
  store i64 -6, ptr %v0
  br label %b2
b132:
  br label %b128
b128:
  %v133 = mul i64 %v101, -1
  %v134 = call {i64, i1} @llvm.ssub.with.overflow.i64(i64 0, i64 %v133)
  %v135 = extractvalue {i64, i1} %v134, 1
  %v136 = xor i1 %v135, -1
  %v137 = xor i1 %v136, -1
  br i1 %v137, label %b138, label %b139, !prof !0
b138:
  %v140 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v140, label %b141, label %b142
b141:
  store atomic i64 -7, ptr %v3 release, align 8
  br label %b142
b142:
  store i64 -7, ptr %v0
  br label %b2
b143:
  br label %b139
b139:
  %v144 = call i64 @llvm.smax.i64(i64 0, i64 %v101)
  %v145 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 8, i64 %v144)
  %v146 = extractvalue {i64, i1} %v145, 0
  %v147 = extractvalue {i64, i1} %v145, 1
  %v148 = xor i1 %v147, -1
  %v149 = icmp sge i64 %v144, 0
  %v150 = and i1 %v148, %v149
  %v151 = and i1 true, %v150
  %v154 = select i1 %v151, i64 %v146, i64 -1
  %v155 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v153, i64 %v154, ptr %v152)
  %v156 = icmp eq i64 %v155, 0
  br i1 %v156, label %b157, label %b158, !prof !0
b157:
  %v159 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v159, label %b160, label %b161
b160:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b161
b161:
  store i64 -3, ptr %v0
  br label %b2
b162:
  br label %b158
b158:
  %v163 = inttoptr i64 %v155 to ptr
  %v164 = getelementptr i8, ptr %v163, i64 64
  %v166 = icmp sle i64 8, %v101
  br i1 %v166, label %b167, label %b168
b167:
  %v169 = add i64 %v101, -8
  %v170 = insertelement <1 x i64> poison, i64 %v169, i32 0
  %v171 = shufflevector <1 x i64> %v170, <1 x i64> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v172 = add <8 x i64> %v171, <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7>
  %v173 = load i64, ptr %v1
  %v174 = ashr i64 %v144, 5
  %v175 = mul i64 %v174, 2
  %v176 = call i64 @llvm.smax.i64(i64 0, i64 %v175)
  %v177 = sub i64 %v173, %v176
  store i64 %v177, ptr %v1
  %v178 = load i64, ptr %v1
  %v179 = icmp slt i64 %v178, 0
  br i1 %v179, label %b180, label %b181, !prof !0
b180:
  store i64 524288, ptr %v1
  %v182 = call i64 @thalweg_poll(i64 %a0)
  %v183 = icmp slt i64 %v182, 0
  br i1 %v183, label %b184, label %b185
b184:
  store i64 %v182, ptr %v0
  br label %b2
b186:
  br label %b185
b185:
  br label %b181
b181:
  store i64 %v101, ptr %v187
  store ptr %v164, ptr %v188
  store i64 %v155, ptr %v189
  %v191 = icmp sgt i64 %v174, 0
  br i1 %v191, label %b192, label %b193
b192:
  %v194 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task1_line49 to i64), i64 %v190, i64 %a0, i64 %v174, i64 %v175, i64 1)
  %v195 = icmp ne i64 %v194, 0
  br i1 %v195, label %b196, label %b197, !prof !0
b196:
  store i64 %v194, ptr %v0
  br label %b2
b198:
  br label %b197
b197:
  br label %b193
b193:
  %v199 = mul i64 %v174, 32
  %v200 = ashr i64 %v144, 3
  %v201 = mul i64 %v200, 8
  store i64 %v199, ptr %v202
  br label %b203
b203:
  %v205 = load i64, ptr %v202
  %v206 = icmp sge i64 %v205, %v201
  br i1 %v206, label %b204, label %b207
b207:
  %v208 = mul i64 %v205, 8
  %v209 = getelementptr i8, ptr %v164, i64 %v208
  %v210 = insertelement <1 x i64> poison, i64 %v205, i32 0
  %v211 = shufflevector <1 x i64> %v210, <1 x i64> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v212 = add <8 x i64> %v211, <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7>
  store <8 x i64> %v212, ptr %v209, align 1
  %v213 = add nsw i64 %v205, 8
  store i64 %v213, ptr %v202
  br label %b203
b204:
  %v214 = mul i64 %v101, 8
  %v215 = getelementptr i8, ptr %v164, i64 %v214
  %v216 = getelementptr i8, ptr %v215, i64 -64
  store <8 x i64> %v172, ptr %v216, align 1
  br label %b165
b217:
  br label %b168
b168:
  store i64 0, ptr %v218
  br label %b219
b219:
  %v221 = load i64, ptr %v218
  %v222 = icmp sge i64 %v221, %v101
  br i1 %v222, label %b220, label %b223
b223:
  %v225 = mul i64 %v221, -1
  %v226 = add i64 %v101, %v225
  %v227 = call i64 @llvm.smin.i64(i64 8, i64 %v226)
  %v228 = trunc i64 %v227 to i32
  %v229 = insertelement <1 x i32> poison, i32 %v228, i32 0
  %v230 = shufflevector <1 x i32> %v229, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v231 = icmp slt <8 x i32> %v224, %v230
  %v232 = mul i64 %v221, 8
  %v233 = getelementptr i8, ptr %v164, i64 %v232
  %v234 = insertelement <1 x i64> poison, i64 %v221, i32 0
  %v235 = shufflevector <1 x i64> %v234, <1 x i64> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v236 = add <8 x i64> %v235, <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7>
  call void @llvm.masked.store.v8i64.p0(<8 x i64> %v236, ptr %v233, i32 1, <8 x i1> %v231)
  %v237 = add nsw i64 %v221, 8
  store i64 %v237, ptr %v218
  br label %b219
b220:
  br label %b165
b165:
  %v238 = mul i64 %v101, 2
  %v239 = sitofp i64 %v238 to double
  %v247 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 %v241, i64 %v144)
  %v248 = extractvalue {i64, i1} %v247, 0
  %v249 = extractvalue {i64, i1} %v247, 1
  %v250 = xor i1 %v249, -1
  %v251 = and i1 %v250, %v149
  %v252 = and i1 %v246, %v251
  %v254 = select i1 %v252, i64 %v248, i64 -1
  %v255 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v253, i64 %v254, ptr %v152)
  %v256 = icmp eq i64 %v255, 0
  br i1 %v256, label %b257, label %b258, !prof !0
b257:
  %v259 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v259, label %b260, label %b261
b260:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b261
b261:
  store i64 -3, ptr %v0
  br label %b2
b262:
  br label %b258
b258:
  %v263 = inttoptr i64 %v255 to ptr
  %v264 = getelementptr i8, ptr %v263, i64 64
  store i64 %v101, ptr %v265
  store ptr %v164, ptr %v266
  store i64 %v155, ptr %v267
  store ptr %v264, ptr %v268
  store i64 %v255, ptr %v269
  store double %v239, ptr %v270
  store double 0x0000000000000000, ptr %v271
  %v272 = ashr i64 %v101, 4
  %v273 = mul i64 %v272, 16
  %v274 = sub i64 %v101, %v273
  %v275 = icmp sge i64 %v274, 1
  %v276 = zext i1 %v275 to i64
  %v277 = add i64 %v272, %v276
  %v278 = mul i64 %v277, 1132
  %v279 = ashr i64 %v101, 3
  %v280 = mul i64 %v279, 650
  %v281 = add i64 %v278, 8
  %v282 = add i64 %v281, %v280
  br i1 %v284, label %b285, label %b286
b285:
  %v287 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task2_line49 to i64), i64 %v283, i64 %a0, i64 2, i64 %v282, i64 1)
  %v288 = icmp ne i64 %v287, 0
  br i1 %v288, label %b289, label %b290, !prof !0
b289:
  store i64 %v287, ptr %v0
  br label %b2
b291:
  br label %b290
b290:
  br label %b286
b286:
  %v292 = load i64, ptr %v153
  %v293 = icmp ne i64 %v292, 0
  %v294 = and i64 %v292, 1
  %v295 = icmp eq i64 %v294, 0
  %v296 = and i1 %v293, %v295
  br i1 %v296, label %b297, label %b298
b297:
  %v299 = inttoptr i64 %v292 to ptr
  %v300 = getelementptr i8, ptr %v299, i64 8
  %v301 = load i64, ptr %v300
  %v302 = sub i64 %v301, 1
  %v303 = icmp uge i64 %v302, 1398101
  br i1 %v303, label %b304, label %b305, !prof !0
b304:
  call void @thalweg_set_aside(ptr %v153, ptr %v152)
  br label %b305
b305:
  br label %b298
b298:
  %v306 = icmp eq i64 %v238, 0
  %v307 = icmp eq i64 %v238, -1
  %v308 = or i1 %v306, %v307
  %v309 = select i1 %v308, i64 1, i64 %v238
  %v310 = sdiv i64 1024, %v309
  %v312 = select i1 %v307, i64 %v311, i64 %v310
  %v313 = select i1 %v306, i64 0, i64 %v312
  %v314 = mul i64 %v313, %v238
  %v315 = sub i64 1024, %v314
  %v316 = icmp ne i64 %v315, 0
  %v317 = xor i64 %v315, %v238
  %v318 = icmp slt i64 %v317, 0
  %v319 = and i1 %v316, %v318
  %v320 = icmp ne i64 %v238, 0
  %v321 = and i1 %v319, %v320
  %v322 = sext i1 %v321 to i64
  %v323 = add i64 %v313, %v322
  %v324 = mul i64 %v238, %v323
  %v325 = icmp eq i64 1024, %v324
  %v326 = xor i1 %v325, -1
  br i1 %v326, label %b327, label %b328, !prof !0
b327:
  %v329 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v329, label %b330, label %b331
b330:
  %v332 = getelementptr i8, ptr %v3, i64 112
  store i64 1024, ptr %v332
  %v333 = getelementptr i8, ptr %v3, i64 120
  store i64 %v101, ptr %v333
  %v334 = getelementptr i8, ptr %v3, i64 128
  store i64 2, ptr %v334
  %v335 = getelementptr i8, ptr %v3, i64 136
  store i64 %v323, ptr %v335
  store atomic i64 -8, ptr %v3 release, align 8
  br label %b331
b331:
  store i64 -8, ptr %v0
  br label %b2
b336:
  br label %b328
b328:
  %v337 = mul i64 %v101, %v323
  %v338 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 %v241, i64 %v337)
  %v339 = extractvalue {i64, i1} %v338, 0
  %v340 = extractvalue {i64, i1} %v338, 1
  %v341 = xor i1 %v340, -1
  %v342 = icmp sge i64 %v337, 0
  %v343 = and i1 %v341, %v342
  %v344 = and i1 %v246, %v343
  %v346 = select i1 %v344, i64 %v339, i64 -1
  %v347 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v345, i64 %v346, ptr %v152)
  %v348 = icmp eq i64 %v347, 0
  br i1 %v348, label %b349, label %b350, !prof !0
b349:
  %v351 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v351, label %b352, label %b353
b352:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b353
b353:
  store i64 -3, ptr %v0
  br label %b2
b354:
  br label %b350
b350:
  %v355 = inttoptr i64 %v347 to ptr
  %v356 = getelementptr i8, ptr %v355, i64 64
  store ptr %v33, ptr %v357
  store i64 0, ptr %v358
  store ptr %v99, ptr %v359
  store i64 %v100, ptr %v360
  store i64 %v101, ptr %v361
  store ptr %v264, ptr %v362
  store i64 %v255, ptr %v363
  store ptr %v356, ptr %v364
  store i64 %v347, ptr %v365
  %v366 = mul i64 %v101, 22
  %v367 = mul i64 %v101, 112
  %v368 = mul i64 %v367, %v323
  %v369 = ashr i64 %v323, 4
  %v370 = mul i64 %v369, 16
  %v371 = sub i64 %v323, %v370
  %v372 = icmp sge i64 %v371, 1
  %v373 = zext i1 %v372 to i64
  %v374 = add i64 %v369, %v373
  %v375 = mul i64 %v101, 324
  %v376 = mul i64 %v375, %v374
  %v377 = ashr i64 %v323, 3
  %v378 = mul i64 %v101, 178
  %v379 = mul i64 %v378, %v377
  %v380 = add i64 %v366, 38
  %v381 = add i64 %v380, %v368
  %v382 = add i64 %v381, %v376
  %v383 = add i64 %v382, %v379
  br i1 %v284, label %b385, label %b386
b385:
  %v387 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task5_line51 to i64), i64 %v384, i64 %a0, i64 2, i64 %v383, i64 1)
  %v388 = icmp ne i64 %v387, 0
  br i1 %v388, label %b389, label %b390, !prof !0
b389:
  store i64 %v387, ptr %v0
  br label %b2
b391:
  br label %b390
b390:
  br label %b386
b386:
  %v392 = load i64, ptr %v88
  %v393 = icmp ne i64 %v392, 0
  %v394 = and i64 %v392, 1
  %v395 = icmp eq i64 %v394, 0
  %v396 = and i1 %v393, %v395
  br i1 %v396, label %b397, label %b398
b397:
  %v399 = inttoptr i64 %v392 to ptr
  %v400 = getelementptr i8, ptr %v399, i64 8
  %v401 = load i64, ptr %v400
  %v402 = sub i64 %v401, 1
  %v403 = icmp uge i64 %v402, 1398101
  br i1 %v403, label %b404, label %b405, !prof !0
b404:
  call void @thalweg_set_aside(ptr %v88, ptr %v152)
  br label %b405
b405:
  br label %b398
b398:
  %v406 = load i64, ptr %v253
  %v407 = icmp ne i64 %v406, 0
  %v408 = and i64 %v406, 1
  %v409 = icmp eq i64 %v408, 0
  %v410 = and i1 %v407, %v409
  br i1 %v410, label %b411, label %b412
b411:
  %v413 = inttoptr i64 %v406 to ptr
  %v414 = getelementptr i8, ptr %v413, i64 8
  %v415 = load i64, ptr %v414
  %v416 = sub i64 %v415, 1
  %v417 = icmp uge i64 %v416, 1398101
  br i1 %v417, label %b418, label %b419, !prof !0
b418:
  call void @thalweg_set_aside(ptr %v253, ptr %v152)
  br label %b419
b419:
  br label %b412
b412:
  %v420 = icmp eq i64 %v324, 1024
  %v421 = xor i1 %v420, -1
  br i1 %v421, label %b422, label %b423, !prof !0
b422:
  %v424 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v424, label %b425, label %b426
b425:
  %v427 = getelementptr i8, ptr %v3, i64 112
  store i64 %v324, ptr %v427
  %v428 = getelementptr i8, ptr %v3, i64 120
  store i64 1024, ptr %v428
  store atomic i64 -9, ptr %v3 release, align 8
  br label %b426
b426:
  store i64 -9, ptr %v0
  br label %b2
b429:
  br label %b423
b423:
  %v430 = load i64, ptr %v88
  store ptr %v356, ptr %v89
  store i64 %v347, ptr %v88
  %v431 = load i64, ptr %v88
  call void @thalweg_retain(i64 %v431)
  store i64 %v238, ptr %v90
  call void @thalweg_release(i64 %v430)
  %v432 = load i64, ptr %v345
  %v433 = icmp ne i64 %v432, 0
  %v434 = and i64 %v432, 1
  %v435 = icmp eq i64 %v434, 0
  %v436 = and i1 %v433, %v435
  br i1 %v436, label %b437, label %b438
b437:
  %v439 = inttoptr i64 %v432 to ptr
  %v440 = getelementptr i8, ptr %v439, i64 8
  %v441 = load i64, ptr %v440
  %v442 = sub i64 %v441, 1
  %v443 = icmp uge i64 %v442, 1398101
  br i1 %v443, label %b444, label %b445, !prof !0
b444:
  call void @thalweg_set_aside(ptr %v345, ptr %v152)
  br label %b445
b445:
  br label %b438
b438:
  %v446 = add nsw i64 %v96, 1
  store i64 %v446, ptr %v93
  br label %b94
b95:
  %v447 = load ptr, ptr %v89
  %v448 = load i64, ptr %v88
  %v449 = load i64, ptr %v90
  call void @thalweg_release_spares(ptr %v152)
  call void @thalweg_retain(i64 %v448)
  %v450 = getelementptr i8, ptr %v3, i64 112
  store i64 %v448, ptr %v450
  %v451 = getelementptr i8, ptr %v3, i64 120
  store ptr %v447, ptr %v451
  %v452 = getelementptr i8, ptr %v3, i64 128
  store i64 1024, ptr %v452
  %v453 = getelementptr i8, ptr %v3, i64 136
  store i64 16, ptr %v453
  store i64 0, ptr %v0
  br label %b2
b454:
  br label %b2
b2:
  %v455 = load i64, ptr %v88
  %v456 = icmp ne i64 %v455, 0
  br i1 %v456, label %b457, label %b458
b457:
  call void @thalweg_release(i64 %v455)
  br label %b458
b458:
  %v459 = load i64, ptr %v153
  %v460 = icmp ne i64 %v459, 0
  br i1 %v460, label %b461, label %b462
b461:
  call void @thalweg_release(i64 %v459)
  br label %b462
b462:
  %v463 = load i64, ptr %v253
  %v464 = icmp ne i64 %v463, 0
  br i1 %v464, label %b465, label %b466
b465:
  call void @thalweg_release(i64 %v463)
  br label %b466
b466:
  %v467 = load i64, ptr %v345
  %v468 = icmp ne i64 %v467, 0
  br i1 %v468, label %b469, label %b470
b469:
  call void @thalweg_release(i64 %v467)
  br label %b470
b470:
  call void @thalweg_release_spares(ptr %v152)
  %v471 = load i64, ptr %v0
  ret i64 %v471
b472:
  unreachable
}
define internal i64 @task1_line49(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v11 = alloca i64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = load i64, ptr %v3
  %v5 = getelementptr i8, ptr %v3, i64 8
  %v6 = load ptr, ptr %v5
  %v7 = getelementptr i8, ptr %v3, i64 16
  %v8 = load i64, ptr %v7
  %v9 = add i64 0, %a2
  %v10 = add i64 0, %a3
  store i64 %v9, ptr %v11
  br label %b12
b12:
  %v14 = load i64, ptr %v11
  %v15 = icmp sge i64 %v14, %v10
  br i1 %v15, label %b13, label %b16
b16:
  %v17 = sub i64 %v14, 0
  %v18 = mul i64 %v14, 256
  %v19 = getelementptr i8, ptr %v6, i64 %v18
  %v20 = mul i64 %v14, 32
  %v21 = insertelement <1 x i64> poison, i64 %v20, i32 0
  %v22 = shufflevector <1 x i64> %v21, <1 x i64> poison, <32 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v23 = add <32 x i64> %v22, <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7, i64 8, i64 9, i64 10, i64 11, i64 12, i64 13, i64 14, i64 15, i64 16, i64 17, i64 18, i64 19, i64 20, i64 21, i64 22, i64 23, i64 24, i64 25, i64 26, i64 27, i64 28, i64 29, i64 30, i64 31>
  store <32 x i64> %v23, ptr %v19, align 1
  %v24 = add nsw i64 %v14, 1
  store i64 %v24, ptr %v11
  br label %b12
b13:
  br label %b2
b2:
  %v25 = load i64, ptr %v0
  ret i64 %v25
b26:
  unreachable
}
define internal i64 @task2_line49(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v19 = alloca i64
  %v78 = alloca i64
  %v121 = alloca <16 x double>
  %v135 = alloca <16 x double>
  %v194 = alloca <16 x double>
  %v199 = alloca [192 x i8]
  %v200 = alloca [192 x i8]
  %v201 = alloca [192 x i8]
  %v219 = alloca <16 x double>
  %v241 = alloca <16 x double>
  %v244 = alloca [192 x i8]
  %v245 = alloca [192 x i8]
  %v246 = alloca [192 x i8]
  %v264 = alloca <16 x double>
  %v282 = alloca i64
  %v315 = alloca <8 x double>
  %v329 = alloca <8 x double>
  %v388 = alloca <8 x double>
  %v393 = alloca [128 x i8]
  %v394 = alloca [128 x i8]
  %v395 = alloca [128 x i8]
  %v413 = alloca <8 x double>
  %v435 = alloca <8 x double>
  %v438 = alloca [128 x i8]
  %v439 = alloca [128 x i8]
  %v440 = alloca [128 x i8]
  %v458 = alloca <8 x double>
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = load i64, ptr %v3
  %v5 = getelementptr i8, ptr %v3, i64 8
  %v6 = load ptr, ptr %v5
  %v7 = getelementptr i8, ptr %v3, i64 16
  %v8 = load i64, ptr %v7
  %v9 = getelementptr i8, ptr %v3, i64 24
  %v10 = load ptr, ptr %v9
  %v11 = getelementptr i8, ptr %v3, i64 32
  %v12 = load i64, ptr %v11
  %v13 = getelementptr i8, ptr %v3, i64 40
  %v14 = load double, ptr %v13
  %v15 = getelementptr i8, ptr %v3, i64 48
  %v16 = load double, ptr %v15
  %v17 = add i64 0, %a2
  %v18 = add i64 0, %a3
  store i64 %v17, ptr %v19
  %v47 = icmp sle i64 16, %v4
  %v51 = ashr i64 %v4, 4
  %v52 = mul i64 %v51, 16
  %v53 = sub i64 %v4, %v52
  %v54 = icmp sge i64 %v53, 1
  %v55 = zext i1 %v54 to i64
  %v56 = add i64 %v51, %v55
  %v57 = mul i64 %v56, 566
  %v58 = call i64 @llvm.smax.i64(i64 0, i64 %v57)
  %v84 = add i64 %v4, -16
  %v98 = fcmp oeq double %v14, 0x0000000000000000
  %v99 = fcmp oeq double %v16, 0x0000000000000000
  %v100 = and i1 %v98, %v99
  %v101 = call double @llvm.fabs.f64(double %v14)
  %v102 = call double @llvm.fabs.f64(double %v16)
  %v103 = fcmp oge double %v101, %v102
  %v104 = insertelement <1 x i1> poison, i1 %v103, i32 0
  %v105 = shufflevector <1 x i1> %v104, <1 x i1> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v108 = select i1 %v103, double %v16, double %v14
  %v109 = select i1 %v103, double %v14, double %v16
  %v110 = fdiv double %v108, %v109
  %v111 = insertelement <1 x double> poison, double %v110, i32 0
  %v112 = shufflevector <1 x double> %v111, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v115 = fmul double %v108, %v110
  %v116 = fadd double %v109, %v115
  %v117 = fdiv double 0x3FF0000000000000, %v116
  %v118 = insertelement <1 x double> poison, double %v117, i32 0
  %v119 = shufflevector <1 x double> %v118, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v173 = icmp ugt <16 x i64> splat (i64 52), splat (i64 63)
  %v189 = icmp ugt <16 x i64> splat (i64 63), splat (i64 63)
  %v272 = call i64 @llvm.smax.i64(i64 0, i64 %v4)
  %v273 = mul i64 %v272, 16
  %v288 = trunc <8 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7> to <8 x i32>
  %v307 = shufflevector <1 x i1> %v104, <1 x i1> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v310 = shufflevector <1 x double> %v111, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v313 = shufflevector <1 x double> %v118, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v367 = icmp ugt <8 x i64> splat (i64 52), splat (i64 63)
  %v383 = icmp ugt <8 x i64> splat (i64 63), splat (i64 63)
  br label %b20
b20:
  %v22 = load i64, ptr %v19
  %v23 = icmp sge i64 %v22, %v18
  br i1 %v23, label %b21, label %b24
b24:
  %v25 = sub i64 %v22, 0
  %v26 = load i64, ptr %v1
  %v27 = sub i64 %v26, 895
  store i64 %v27, ptr %v1
  %v28 = load i64, ptr %v1
  %v29 = icmp slt i64 %v28, 0
  br i1 %v29, label %b30, label %b31, !prof !0
b30:
  store i64 524288, ptr %v1
  %v32 = call i64 @thalweg_poll(i64 %a1)
  %v33 = icmp slt i64 %v32, 0
  br i1 %v33, label %b34, label %b35
b34:
  %v36 = inttoptr i64 %a1 to ptr
  %v37 = load atomic i64, ptr %v36 seq_cst, align 8
  %v38 = icmp slt i64 %v37, 0
  %v39 = getelementptr i8, ptr %v36, i64 64
  %v40 = load atomic i64, ptr %v39 seq_cst, align 8
  %v41 = icmp sle i64 %v40, %v25
  %v42 = and i1 %v38, %v41
  br i1 %v42, label %b43, label %b44
b43:
  store i64 %v32, ptr %v0
  br label %b2
b45:
  br label %b44
b44:
  br label %b35
b35:
  br label %b31
b31:
  br i1 %v47, label %b48, label %b49
b48:
  %v50 = load i64, ptr %v1
  %v59 = sub i64 %v50, %v58
  store i64 %v59, ptr %v1
  %v60 = load i64, ptr %v1
  %v61 = icmp slt i64 %v60, 0
  br i1 %v61, label %b62, label %b63, !prof !0
b62:
  store i64 524288, ptr %v1
  %v64 = call i64 @thalweg_poll(i64 %a1)
  %v65 = icmp slt i64 %v64, 0
  br i1 %v65, label %b66, label %b67
b66:
  %v68 = inttoptr i64 %a1 to ptr
  %v69 = load atomic i64, ptr %v68 seq_cst, align 8
  %v70 = icmp slt i64 %v69, 0
  %v71 = getelementptr i8, ptr %v68, i64 64
  %v72 = load atomic i64, ptr %v71 seq_cst, align 8
  %v73 = icmp sle i64 %v72, %v25
  %v74 = and i1 %v70, %v73
  br i1 %v74, label %b75, label %b76
b75:
  store i64 %v64, ptr %v0
  br label %b2
b77:
  br label %b76
b76:
  br label %b67
b67:
  br label %b63
b63:
  store i64 0, ptr %v78
  %v90 = insertelement <1 x i64> poison, i64 %v22, i32 0
  %v91 = shufflevector <1 x i64> %v90, <1 x i64> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v274 = mul i64 %v273, %v22
  %v276 = getelementptr i8, ptr %v10, i64 %v274
  br label %b79
b79:
  %v81 = load i64, ptr %v78
  %v82 = icmp sge i64 %v81, %v56
  br i1 %v82, label %b80, label %b83
b83:
  %v85 = mul i64 %v81, 16
  %v86 = call i64 @llvm.smin.i64(i64 %v84, i64 %v85)
  %v87 = mul i64 %v86, 8
  %v88 = getelementptr i8, ptr %v6, i64 %v87
  %v89 = load <16 x i64>, ptr %v88, align 1
  %v92 = mul <16 x i64> %v91, %v89
  %v93 = sitofp <16 x i64> %v92 to <16 x double>
  %v94 = fmul <16 x double> splat (double 0x0000000000000000), %v93
  %v95 = fsub <16 x double> %v94, splat (double 0x8000000000000000)
  %v96 = fmul <16 x double> splat (double 0xC01921FB54442D18), %v93
  %v97 = fadd <16 x double> splat (double 0x0000000000000000), %v96
  %v106 = select <16 x i1> %v105, <16 x double> %v95, <16 x double> %v97
  %v107 = select <16 x i1> %v105, <16 x double> %v97, <16 x double> %v95
  %v113 = fmul <16 x double> %v107, %v112
  %v114 = fadd <16 x double> %v106, %v113
  %v120 = fmul <16 x double> %v114, %v119
  store <16 x double> %v120, ptr %v121
  br i1 %v100, label %b122, label %b123, !prof !0
b122:
  %v124 = call double @llvm.fabs.f64(double %v109)
  %v125 = insertelement <1 x double> poison, double %v124, i32 0
  %v126 = shufflevector <1 x double> %v125, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v127 = fdiv <16 x double> %v95, %v126
  %v128 = select i1 %v100, <16 x double> %v127, <16 x double> %v120
  store <16 x double> %v128, ptr %v121
  br label %b123
b123:
  %v129 = load <16 x double>, ptr %v121
  %v130 = fmul <16 x double> %v106, %v112
  %v131 = fsub <16 x double> %v107, %v130
  %v132 = fsub <16 x double> %v130, %v107
  %v133 = select <16 x i1> %v105, <16 x double> %v131, <16 x double> %v132
  %v134 = fmul <16 x double> %v133, %v119
  store <16 x double> %v134, ptr %v135
  br i1 %v100, label %b136, label %b137, !prof !0
b136:
  %v138 = call double @llvm.fabs.f64(double %v109)
  %v139 = insertelement <1 x double> poison, double %v138, i32 0
  %v140 = shufflevector <1 x double> %v139, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v141 = fdiv <16 x double> %v97, %v140
  %v142 = select i1 %v100, <16 x double> %v141, <16 x double> %v134
  store <16 x double> %v142, ptr %v135
  br label %b137
b137:
  %v143 = load <16 x double>, ptr %v135
  %v144 = call <16 x double> @llvm.fabs.v16f64(<16 x double> %v143)
  %v145 = fcmp olt <16 x double> %v144, splat (double 0x7FF0000000000000)
  %v146 = xor <16 x i1> %v145, splat (i1 -1)
  %v147 = fcmp ogt <16 x double> %v129, splat (double 0x4086280000000000)
  %v148 = fmul <16 x double> %v129, splat (double 0x3FE0000000000000)
  %v149 = select <16 x i1> %v147, <16 x double> %v148, <16 x double> %v129
  %v150 = fcmp olt <16 x double> %v149, splat (double 0xC096280000000000)
  %v151 = select <16 x i1> %v150, <16 x double> splat (double 0xC096280000000000), <16 x double> %v149
  %v152 = fcmp ogt <16 x double> %v151, splat (double 0x4086300000000000)
  %v153 = select <16 x i1> %v152, <16 x double> splat (double 0x4086300000000000), <16 x double> %v151
  %v154 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v153, <16 x double> splat (double 0x3FE71547652B82FE), <16 x double> splat (double 0x43380000000003FF))
  %v155 = fsub <16 x double> %v154, splat (double 0x43380000000003FF)
  %v156 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v155, <16 x double> splat (double 0xBFF62E42FEFA39EF), <16 x double> %v153)
  %v157 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v155, <16 x double> splat (double 0xBC8ABC9E3B39803F), <16 x double> %v156)
  %v158 = fmul <16 x double> %v157, %v157
  %v159 = call <16 x double> @llvm.fma.v16f64(<16 x double> splat (double 0x3DE5E72552A459DD), <16 x double> %v158, <16 x double> splat (double 0x3E5AE712307C1C24))
  %v160 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v159, <16 x double> %v158, <16 x double> splat (double 0x3EC71DE2A1462B54))
  %v161 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v160, <16 x double> %v158, <16 x double> splat (double 0x3F2A01A01B2208CA))
  %v162 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v161, <16 x double> %v158, <16 x double> splat (double 0x3F8111111110831A))
  %v163 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v162, <16 x double> %v158, <16 x double> splat (double 0x3FC55555555555B6))
  %v164 = call <16 x double> @llvm.fma.v16f64(<16 x double> splat (double 0x3E2217A6A10B5B26), <16 x double> %v158, <16 x double> splat (double 0x3E927E1CA8496182))
  %v165 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v164, <16 x double> %v158, <16 x double> splat (double 0x3EFA01A05810896D))
  %v166 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v165, <16 x double> %v158, <16 x double> splat (double 0x3F56C16C169C0C4F))
  %v167 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v166, <16 x double> %v158, <16 x double> splat (double 0x3FA5555555556947))
  %v168 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v167, <16 x double> %v158, <16 x double> splat (double 0x3FDFFFFFFFFFFFF3))
  %v169 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v163, <16 x double> %v157, <16 x double> %v168)
  %v170 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v169, <16 x double> %v157, <16 x double> splat (double 0x3FF0000000000000))
  %v171 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v170, <16 x double> %v157, <16 x double> splat (double 0x3FF0000000000000))
  %v172 = bitcast <16 x double> %v154 to <16 x i64>
  %v174 = shl <16 x i64> %v172, splat (i64 52)
  %v175 = select <16 x i1> %v173, <16 x i64> splat (i64 0), <16 x i64> %v174
  %v176 = bitcast <16 x i64> %v175 to <16 x double>
  %v177 = fmul <16 x double> %v171, %v176
  %v178 = fmul <16 x double> %v177, %v176
  %v179 = fcmp ogt <16 x double> %v144, splat (double 0x41F0000000000000)
  %v180 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v143, <16 x double> splat (double 0x3FD45F306DC9C883), <16 x double> splat (double 0x3FE0000000000000))
  %v181 = fadd <16 x double> %v180, splat (double 0x4338000000000000)
  %v182 = fsub <16 x double> %v181, splat (double 0x4338000000000000)
  %v183 = fsub <16 x double> %v182, splat (double 0x3FE0000000000000)
  %v184 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v183, <16 x double> splat (double 0xC00921FB54442D18), <16 x double> %v143)
  %v185 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v183, <16 x double> splat (double 0xBCA1A62633145C07), <16 x double> %v184)
  %v186 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v183, <16 x double> splat (double 0x392F1976B7ED8FBC), <16 x double> %v185)
  %v187 = bitcast <16 x double> %v186 to <16 x i64>
  %v188 = bitcast <16 x double> %v181 to <16 x i64>
  %v190 = shl <16 x i64> %v188, splat (i64 63)
  %v191 = select <16 x i1> %v189, <16 x i64> splat (i64 0), <16 x i64> %v190
  %v192 = xor <16 x i64> %v187, %v191
  %v193 = bitcast <16 x i64> %v192 to <16 x double>
  store <16 x double> %v193, ptr %v194
  %v195 = bitcast <16 x i1> %v179 to i16
  %v196 = icmp ne i16 %v195, 0
  br i1 %v196, label %b197, label %b198, !prof !0
b197:
  store <16 x double> %v144, ptr %v200, align 1
  store <16 x double> %v143, ptr %v201, align 1
  call void @cold0(i64 16, ptr %v199, ptr %v200, ptr %v201)
  %v202 = load <16 x double>, ptr %v199, align 1
  %v203 = select <16 x i1> %v179, <16 x double> %v202, <16 x double> %v193
  store <16 x double> %v203, ptr %v194
  br label %b198
b198:
  %v204 = load <16 x double>, ptr %v194
  %v205 = fmul <16 x double> %v204, %v204
  %v206 = fmul <16 x double> %v205, %v205
  %v207 = call <16 x double> @llvm.fma.v16f64(<16 x double> splat (double 0xBD6AE4390EA056B6), <16 x double> %v206, <16 x double> splat (double 0xBE5AE6454D4EDD3A))
  %v208 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v207, <16 x double> %v206, <16 x double> splat (double 0xBF2A01A01A014D7B))
  %v209 = call <16 x double> @llvm.fma.v16f64(<16 x double> splat (double 0x3CE88342AD237C1D), <16 x double> %v206, <16 x double> splat (double 0x3DE6123CD2F02473))
  %v210 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v209, <16 x double> %v206, <16 x double> splat (double 0x3EC71DE3A52A161A))
  %v211 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v210, <16 x double> %v206, <16 x double> splat (double 0x3F811111111110C8))
  %v212 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v208, <16 x double> %v205, <16 x double> %v211)
  %v213 = fmul <16 x double> %v206, %v212
  %v214 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v205, <16 x double> splat (double 0xBFC5555555555555), <16 x double> %v213)
  %v215 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v204, <16 x double> %v214, <16 x double> %v204)
  %v216 = fmul <16 x double> %v178, %v215
  %v217 = select <16 x i1> %v147, <16 x double> %v178, <16 x double> splat (double 0x3FF0000000000000)
  %v218 = fmul <16 x double> %v216, %v217
  store <16 x double> %v218, ptr %v219
  %v220 = bitcast <16 x i1> %v146 to i16
  %v221 = icmp ne i16 %v220, 0
  br i1 %v221, label %b222, label %b223, !prof !0
b222:
  %v224 = call <16 x double> @llvm.fabs.v16f64(<16 x double> %v129)
  %v225 = fcmp oeq <16 x double> %v224, splat (double 0x7FF0000000000000)
  %v226 = select <16 x i1> %v225, <16 x double> %v178, <16 x double> splat (double 0x7FF8000000000000)
  %v227 = select <16 x i1> %v146, <16 x double> %v226, <16 x double> %v218
  store <16 x double> %v227, ptr %v219
  br label %b223
b223:
  %v228 = load <16 x double>, ptr %v219
  %v229 = fcmp oeq <16 x double> %v143, splat (double 0x0000000000000000)
  %v230 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v143, <16 x double> splat (double 0x3FD45F306DC9C883), <16 x double> splat (double 0x4338000000000000))
  %v231 = fsub <16 x double> %v230, splat (double 0x4338000000000000)
  %v232 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v231, <16 x double> splat (double 0xC00921FB54442D18), <16 x double> %v143)
  %v233 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v231, <16 x double> splat (double 0xBCA1A62633145C06), <16 x double> %v232)
  %v234 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v231, <16 x double> splat (double 0xB95C1CD129024E08), <16 x double> %v233)
  %v235 = bitcast <16 x double> %v234 to <16 x i64>
  %v236 = bitcast <16 x double> %v230 to <16 x i64>
  %v237 = shl <16 x i64> %v236, splat (i64 63)
  %v238 = select <16 x i1> %v189, <16 x i64> splat (i64 0), <16 x i64> %v237
  %v239 = xor <16 x i64> %v235, %v238
  %v240 = bitcast <16 x i64> %v239 to <16 x double>
  store <16 x double> %v240, ptr %v241
  br i1 %v196, label %b242, label %b243, !prof !0
b242:
  store <16 x double> %v144, ptr %v245, align 1
  store <16 x double> %v143, ptr %v246, align 1
  call void @cold1(i64 16, ptr %v244, ptr %v245, ptr %v246)
  %v247 = load <16 x double>, ptr %v244, align 1
  %v248 = select <16 x i1> %v179, <16 x double> %v247, <16 x double> %v240
  store <16 x double> %v248, ptr %v241
  br label %b243
b243:
  %v249 = load <16 x double>, ptr %v241
  %v250 = fmul <16 x double> %v249, %v249
  %v251 = fmul <16 x double> %v250, %v250
  %v252 = call <16 x double> @llvm.fma.v16f64(<16 x double> splat (double 0xBD6AE4390EA056B6), <16 x double> %v251, <16 x double> splat (double 0xBE5AE6454D4EDD3A))
  %v253 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v252, <16 x double> %v251, <16 x double> splat (double 0xBF2A01A01A014D7B))
  %v254 = call <16 x double> @llvm.fma.v16f64(<16 x double> splat (double 0x3CE88342AD237C1D), <16 x double> %v251, <16 x double> splat (double 0x3DE6123CD2F02473))
  %v255 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v254, <16 x double> %v251, <16 x double> splat (double 0x3EC71DE3A52A161A))
  %v256 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v255, <16 x double> %v251, <16 x double> splat (double 0x3F811111111110C8))
  %v257 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v253, <16 x double> %v250, <16 x double> %v256)
  %v258 = fmul <16 x double> %v251, %v257
  %v259 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v250, <16 x double> splat (double 0xBFC5555555555555), <16 x double> %v258)
  %v260 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v249, <16 x double> %v259, <16 x double> %v249)
  %v261 = fmul <16 x double> %v178, %v260
  %v262 = fmul <16 x double> %v261, %v217
  %v263 = select <16 x i1> %v229, <16 x double> %v143, <16 x double> %v262
  store <16 x double> %v263, ptr %v264
  br i1 %v221, label %b265, label %b266, !prof !0
b265:
  %v267 = fcmp oeq <16 x double> %v129, splat (double 0xFFF0000000000000)
  %v268 = call <16 x double> @llvm.copysign.v16f64(<16 x double> splat (double 0x0000000000000000), <16 x double> %v143)
  %v269 = select <16 x i1> %v267, <16 x double> %v268, <16 x double> splat (double 0x7FF8000000000000)
  %v270 = select <16 x i1> %v146, <16 x double> %v269, <16 x double> %v263
  store <16 x double> %v270, ptr %v264
  br label %b266
b266:
  %v271 = load <16 x double>, ptr %v264
  %v275 = mul i64 %v86, 16
  %v277 = getelementptr i8, ptr %v276, i64 %v275
  %v278 = shufflevector <16 x double> %v228, <16 x double> %v271, <32 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %v279 = shufflevector <32 x double> %v278, <32 x double> poison, <32 x i32> <i32 0, i32 16, i32 1, i32 17, i32 2, i32 18, i32 3, i32 19, i32 4, i32 20, i32 5, i32 21, i32 6, i32 22, i32 7, i32 23, i32 8, i32 24, i32 9, i32 25, i32 10, i32 26, i32 11, i32 27, i32 12, i32 28, i32 13, i32 29, i32 14, i32 30, i32 15, i32 31>
  store <32 x double> %v279, ptr %v277, align 1
  %v280 = add nsw i64 %v81, 1
  store i64 %v280, ptr %v78
  br label %b79
b80:
  br label %b46
b281:
  br label %b49
b49:
  store i64 0, ptr %v282
  %v299 = insertelement <1 x i64> poison, i64 %v22, i32 0
  %v300 = shufflevector <1 x i64> %v299, <1 x i64> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v466 = mul i64 %v273, %v22
  %v468 = getelementptr i8, ptr %v10, i64 %v466
  br label %b283
b283:
  %v285 = load i64, ptr %v282
  %v286 = icmp sge i64 %v285, %v4
  br i1 %v286, label %b284, label %b287
b287:
  %v289 = mul i64 %v285, -1
  %v290 = add i64 %v4, %v289
  %v291 = call i64 @llvm.smin.i64(i64 8, i64 %v290)
  %v292 = trunc i64 %v291 to i32
  %v293 = insertelement <1 x i32> poison, i32 %v292, i32 0
  %v294 = shufflevector <1 x i32> %v293, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v295 = icmp slt <8 x i32> %v288, %v294
  %v296 = mul i64 %v285, 8
  %v297 = getelementptr i8, ptr %v6, i64 %v296
  %v298 = call <8 x i64> @llvm.masked.load.v8i64.p0(ptr %v297, i32 1, <8 x i1> %v295, <8 x i64> zeroinitializer)
  %v301 = mul <8 x i64> %v300, %v298
  %v302 = sitofp <8 x i64> %v301 to <8 x double>
  %v303 = fmul <8 x double> splat (double 0x0000000000000000), %v302
  %v304 = fsub <8 x double> %v303, splat (double 0x8000000000000000)
  %v305 = fmul <8 x double> splat (double 0xC01921FB54442D18), %v302
  %v306 = fadd <8 x double> splat (double 0x0000000000000000), %v305
  %v308 = select <8 x i1> %v307, <8 x double> %v304, <8 x double> %v306
  %v309 = select <8 x i1> %v307, <8 x double> %v306, <8 x double> %v304
  %v311 = fmul <8 x double> %v309, %v310
  %v312 = fadd <8 x double> %v308, %v311
  %v314 = fmul <8 x double> %v312, %v313
  store <8 x double> %v314, ptr %v315
  br i1 %v100, label %b316, label %b317, !prof !0
b316:
  %v318 = call double @llvm.fabs.f64(double %v109)
  %v319 = insertelement <1 x double> poison, double %v318, i32 0
  %v320 = shufflevector <1 x double> %v319, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v321 = fdiv <8 x double> %v304, %v320
  %v322 = select i1 %v100, <8 x double> %v321, <8 x double> %v314
  store <8 x double> %v322, ptr %v315
  br label %b317
b317:
  %v323 = load <8 x double>, ptr %v315
  %v324 = fmul <8 x double> %v308, %v310
  %v325 = fsub <8 x double> %v309, %v324
  %v326 = fsub <8 x double> %v324, %v309
  %v327 = select <8 x i1> %v307, <8 x double> %v325, <8 x double> %v326
  %v328 = fmul <8 x double> %v327, %v313
  store <8 x double> %v328, ptr %v329
  br i1 %v100, label %b330, label %b331, !prof !0
b330:
  %v332 = call double @llvm.fabs.f64(double %v109)
  %v333 = insertelement <1 x double> poison, double %v332, i32 0
  %v334 = shufflevector <1 x double> %v333, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v335 = fdiv <8 x double> %v306, %v334
  %v336 = select i1 %v100, <8 x double> %v335, <8 x double> %v328
  store <8 x double> %v336, ptr %v329
  br label %b331
b331:
  %v337 = load <8 x double>, ptr %v329
  %v338 = call <8 x double> @llvm.fabs.v8f64(<8 x double> %v337)
  %v339 = fcmp olt <8 x double> %v338, splat (double 0x7FF0000000000000)
  %v340 = xor <8 x i1> %v339, splat (i1 -1)
  %v341 = fcmp ogt <8 x double> %v323, splat (double 0x4086280000000000)
  %v342 = fmul <8 x double> %v323, splat (double 0x3FE0000000000000)
  %v343 = select <8 x i1> %v341, <8 x double> %v342, <8 x double> %v323
  %v344 = fcmp olt <8 x double> %v343, splat (double 0xC096280000000000)
  %v345 = select <8 x i1> %v344, <8 x double> splat (double 0xC096280000000000), <8 x double> %v343
  %v346 = fcmp ogt <8 x double> %v345, splat (double 0x4086300000000000)
  %v347 = select <8 x i1> %v346, <8 x double> splat (double 0x4086300000000000), <8 x double> %v345
  %v348 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v347, <8 x double> splat (double 0x3FE71547652B82FE), <8 x double> splat (double 0x43380000000003FF))
  %v349 = fsub <8 x double> %v348, splat (double 0x43380000000003FF)
  %v350 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v349, <8 x double> splat (double 0xBFF62E42FEFA39EF), <8 x double> %v347)
  %v351 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v349, <8 x double> splat (double 0xBC8ABC9E3B39803F), <8 x double> %v350)
  %v352 = fmul <8 x double> %v351, %v351
  %v353 = call <8 x double> @llvm.fma.v8f64(<8 x double> splat (double 0x3DE5E72552A459DD), <8 x double> %v352, <8 x double> splat (double 0x3E5AE712307C1C24))
  %v354 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v353, <8 x double> %v352, <8 x double> splat (double 0x3EC71DE2A1462B54))
  %v355 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v354, <8 x double> %v352, <8 x double> splat (double 0x3F2A01A01B2208CA))
  %v356 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v355, <8 x double> %v352, <8 x double> splat (double 0x3F8111111110831A))
  %v357 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v356, <8 x double> %v352, <8 x double> splat (double 0x3FC55555555555B6))
  %v358 = call <8 x double> @llvm.fma.v8f64(<8 x double> splat (double 0x3E2217A6A10B5B26), <8 x double> %v352, <8 x double> splat (double 0x3E927E1CA8496182))
  %v359 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v358, <8 x double> %v352, <8 x double> splat (double 0x3EFA01A05810896D))
  %v360 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v359, <8 x double> %v352, <8 x double> splat (double 0x3F56C16C169C0C4F))
  %v361 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v360, <8 x double> %v352, <8 x double> splat (double 0x3FA5555555556947))
  %v362 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v361, <8 x double> %v352, <8 x double> splat (double 0x3FDFFFFFFFFFFFF3))
  %v363 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v357, <8 x double> %v351, <8 x double> %v362)
  %v364 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v363, <8 x double> %v351, <8 x double> splat (double 0x3FF0000000000000))
  %v365 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v364, <8 x double> %v351, <8 x double> splat (double 0x3FF0000000000000))
  %v366 = bitcast <8 x double> %v348 to <8 x i64>
  %v368 = shl <8 x i64> %v366, splat (i64 52)
  %v369 = select <8 x i1> %v367, <8 x i64> splat (i64 0), <8 x i64> %v368
  %v370 = bitcast <8 x i64> %v369 to <8 x double>
  %v371 = fmul <8 x double> %v365, %v370
  %v372 = fmul <8 x double> %v371, %v370
  %v373 = fcmp ogt <8 x double> %v338, splat (double 0x41F0000000000000)
  %v374 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v337, <8 x double> splat (double 0x3FD45F306DC9C883), <8 x double> splat (double 0x3FE0000000000000))
  %v375 = fadd <8 x double> %v374, splat (double 0x4338000000000000)
  %v376 = fsub <8 x double> %v375, splat (double 0x4338000000000000)
  %v377 = fsub <8 x double> %v376, splat (double 0x3FE0000000000000)
  %v378 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v377, <8 x double> splat (double 0xC00921FB54442D18), <8 x double> %v337)
  %v379 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v377, <8 x double> splat (double 0xBCA1A62633145C07), <8 x double> %v378)
  %v380 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v377, <8 x double> splat (double 0x392F1976B7ED8FBC), <8 x double> %v379)
  %v381 = bitcast <8 x double> %v380 to <8 x i64>
  %v382 = bitcast <8 x double> %v375 to <8 x i64>
  %v384 = shl <8 x i64> %v382, splat (i64 63)
  %v385 = select <8 x i1> %v383, <8 x i64> splat (i64 0), <8 x i64> %v384
  %v386 = xor <8 x i64> %v381, %v385
  %v387 = bitcast <8 x i64> %v386 to <8 x double>
  store <8 x double> %v387, ptr %v388
  %v389 = bitcast <8 x i1> %v373 to i8
  %v390 = icmp ne i8 %v389, 0
  br i1 %v390, label %b391, label %b392, !prof !0
b391:
  store <8 x double> %v338, ptr %v394, align 1
  store <8 x double> %v337, ptr %v395, align 1
  call void @cold0(i64 8, ptr %v393, ptr %v394, ptr %v395)
  %v396 = load <8 x double>, ptr %v393, align 1
  %v397 = select <8 x i1> %v373, <8 x double> %v396, <8 x double> %v387
  store <8 x double> %v397, ptr %v388
  br label %b392
b392:
  %v398 = load <8 x double>, ptr %v388
  %v399 = fmul <8 x double> %v398, %v398
  %v400 = fmul <8 x double> %v399, %v399
  %v401 = call <8 x double> @llvm.fma.v8f64(<8 x double> splat (double 0xBD6AE4390EA056B6), <8 x double> %v400, <8 x double> splat (double 0xBE5AE6454D4EDD3A))
  %v402 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v401, <8 x double> %v400, <8 x double> splat (double 0xBF2A01A01A014D7B))
  %v403 = call <8 x double> @llvm.fma.v8f64(<8 x double> splat (double 0x3CE88342AD237C1D), <8 x double> %v400, <8 x double> splat (double 0x3DE6123CD2F02473))
  %v404 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v403, <8 x double> %v400, <8 x double> splat (double 0x3EC71DE3A52A161A))
  %v405 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v404, <8 x double> %v400, <8 x double> splat (double 0x3F811111111110C8))
  %v406 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v402, <8 x double> %v399, <8 x double> %v405)
  %v407 = fmul <8 x double> %v400, %v406
  %v408 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v399, <8 x double> splat (double 0xBFC5555555555555), <8 x double> %v407)
  %v409 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v398, <8 x double> %v408, <8 x double> %v398)
  %v410 = fmul <8 x double> %v372, %v409
  %v411 = select <8 x i1> %v341, <8 x double> %v372, <8 x double> splat (double 0x3FF0000000000000)
  %v412 = fmul <8 x double> %v410, %v411
  store <8 x double> %v412, ptr %v413
  %v414 = bitcast <8 x i1> %v340 to i8
  %v415 = icmp ne i8 %v414, 0
  br i1 %v415, label %b416, label %b417, !prof !0
b416:
  %v418 = call <8 x double> @llvm.fabs.v8f64(<8 x double> %v323)
  %v419 = fcmp oeq <8 x double> %v418, splat (double 0x7FF0000000000000)
  %v420 = select <8 x i1> %v419, <8 x double> %v372, <8 x double> splat (double 0x7FF8000000000000)
  %v421 = select <8 x i1> %v340, <8 x double> %v420, <8 x double> %v412
  store <8 x double> %v421, ptr %v413
  br label %b417
b417:
  %v422 = load <8 x double>, ptr %v413
  %v423 = fcmp oeq <8 x double> %v337, splat (double 0x0000000000000000)
  %v424 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v337, <8 x double> splat (double 0x3FD45F306DC9C883), <8 x double> splat (double 0x4338000000000000))
  %v425 = fsub <8 x double> %v424, splat (double 0x4338000000000000)
  %v426 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v425, <8 x double> splat (double 0xC00921FB54442D18), <8 x double> %v337)
  %v427 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v425, <8 x double> splat (double 0xBCA1A62633145C06), <8 x double> %v426)
  %v428 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v425, <8 x double> splat (double 0xB95C1CD129024E08), <8 x double> %v427)
  %v429 = bitcast <8 x double> %v428 to <8 x i64>
  %v430 = bitcast <8 x double> %v424 to <8 x i64>
  %v431 = shl <8 x i64> %v430, splat (i64 63)
  %v432 = select <8 x i1> %v383, <8 x i64> splat (i64 0), <8 x i64> %v431
  %v433 = xor <8 x i64> %v429, %v432
  %v434 = bitcast <8 x i64> %v433 to <8 x double>
  store <8 x double> %v434, ptr %v435
  br i1 %v390, label %b436, label %b437, !prof !0
b436:
  store <8 x double> %v338, ptr %v439, align 1
  store <8 x double> %v337, ptr %v440, align 1
  call void @cold1(i64 8, ptr %v438, ptr %v439, ptr %v440)
  %v441 = load <8 x double>, ptr %v438, align 1
  %v442 = select <8 x i1> %v373, <8 x double> %v441, <8 x double> %v434
  store <8 x double> %v442, ptr %v435
  br label %b437
b437:
  %v443 = load <8 x double>, ptr %v435
  %v444 = fmul <8 x double> %v443, %v443
  %v445 = fmul <8 x double> %v444, %v444
  %v446 = call <8 x double> @llvm.fma.v8f64(<8 x double> splat (double 0xBD6AE4390EA056B6), <8 x double> %v445, <8 x double> splat (double 0xBE5AE6454D4EDD3A))
  %v447 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v446, <8 x double> %v445, <8 x double> splat (double 0xBF2A01A01A014D7B))
  %v448 = call <8 x double> @llvm.fma.v8f64(<8 x double> splat (double 0x3CE88342AD237C1D), <8 x double> %v445, <8 x double> splat (double 0x3DE6123CD2F02473))
  %v449 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v448, <8 x double> %v445, <8 x double> splat (double 0x3EC71DE3A52A161A))
  %v450 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v449, <8 x double> %v445, <8 x double> splat (double 0x3F811111111110C8))
  %v451 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v447, <8 x double> %v444, <8 x double> %v450)
  %v452 = fmul <8 x double> %v445, %v451
  %v453 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v444, <8 x double> splat (double 0xBFC5555555555555), <8 x double> %v452)
  %v454 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v443, <8 x double> %v453, <8 x double> %v443)
  %v455 = fmul <8 x double> %v372, %v454
  %v456 = fmul <8 x double> %v455, %v411
  %v457 = select <8 x i1> %v423, <8 x double> %v337, <8 x double> %v456
  store <8 x double> %v457, ptr %v458
  br i1 %v415, label %b459, label %b460, !prof !0
b459:
  %v461 = fcmp oeq <8 x double> %v323, splat (double 0xFFF0000000000000)
  %v462 = call <8 x double> @llvm.copysign.v8f64(<8 x double> splat (double 0x0000000000000000), <8 x double> %v337)
  %v463 = select <8 x i1> %v461, <8 x double> %v462, <8 x double> splat (double 0x7FF8000000000000)
  %v464 = select <8 x i1> %v340, <8 x double> %v463, <8 x double> %v457
  store <8 x double> %v464, ptr %v458
  br label %b460
b460:
  %v465 = load <8 x double>, ptr %v458
  %v467 = mul i64 %v285, 16
  %v469 = getelementptr i8, ptr %v468, i64 %v467
  %v470 = shufflevector <8 x double> %v422, <8 x double> %v465, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v471 = shufflevector <16 x double> %v470, <16 x double> poison, <16 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11, i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %v472 = shufflevector <8 x i1> %v295, <8 x i1> poison, <16 x i32> <i32 0, i32 0, i32 1, i32 1, i32 2, i32 2, i32 3, i32 3, i32 4, i32 4, i32 5, i32 5, i32 6, i32 6, i32 7, i32 7>
  call void @llvm.masked.store.v16f64.p0(<16 x double> %v471, ptr %v469, i32 1, <16 x i1> %v472)
  %v473 = add nsw i64 %v285, 8
  store i64 %v473, ptr %v282
  br label %b283
b284:
  br label %b46
b46:
  %v474 = add nsw i64 %v22, 1
  store i64 %v474, ptr %v19
  br label %b20
b21:
  br label %b2
b2:
  %v475 = load i64, ptr %v0
  ret i64 %v475
b476:
  unreachable
}
define internal void @cold0(i64 %a0, ptr %a1, ptr %a2, ptr %a3) noinline #0 {
  %v0 = alloca i64
  store i64 0, ptr %v0
  %v128 = icmp ugt <8 x i64> splat (i64 63), splat (i64 63)
  br label %b1
b1:
  %v3 = load i64, ptr %v0
  %v4 = icmp sge i64 %v3, %a0
  br i1 %v4, label %b2, label %b5
b5:
  %v6 = mul i64 %v3, 8
  %v7 = getelementptr i8, ptr %a2, i64 %v6
  %v8 = load <8 x double>, ptr %v7, align 1
  %v9 = getelementptr i8, ptr %a3, i64 %v6
  %v10 = load <8 x double>, ptr %v9, align 1
  %v11 = fcmp oge <8 x double> %v8, splat (double 0x76F0000000000000)
  %v12 = fmul <8 x double> %v10, splat (double 0x0AF0000000000000)
  %v13 = select <8 x i1> %v11, <8 x double> %v12, <8 x double> %v10
  %v14 = call <8 x double> @llvm.fabs.v8f64(<8 x double> %v13)
  %v15 = fcmp oge <8 x double> %v14, splat (double 0x5C70000000000000)
  %v16 = fmul <8 x double> %v13, splat (double 0x2570000000000000)
  %v17 = select <8 x i1> %v15, <8 x double> %v16, <8 x double> %v13
  %v18 = call <8 x double> @llvm.fabs.v8f64(<8 x double> %v17)
  %v19 = fcmp oge <8 x double> %v18, splat (double 0x4F30000000000000)
  %v20 = fmul <8 x double> %v17, splat (double 0x32B0000000000000)
  %v21 = select <8 x i1> %v19, <8 x double> %v20, <8 x double> %v17
  %v22 = call <8 x double> @llvm.fabs.v8f64(<8 x double> %v21)
  %v23 = fcmp oge <8 x double> %v22, splat (double 0x4890000000000000)
  %v24 = fmul <8 x double> %v21, splat (double 0x3950000000000000)
  %v25 = select <8 x i1> %v23, <8 x double> %v24, <8 x double> %v21
  %v26 = call <8 x double> @llvm.fabs.v8f64(<8 x double> %v25)
  %v27 = fcmp oge <8 x double> %v26, splat (double 0x4540000000000000)
  %v28 = fmul <8 x double> %v25, splat (double 0x3CA0000000000000)
  %v29 = select <8 x i1> %v27, <8 x double> %v28, <8 x double> %v25
  %v30 = fmul <8 x double> %v29, splat (double 0x4130000000000000)
  %v31 = select <8 x i1> %v15, <8 x double> splat (double 0xBFBA1DCE94BEB260), <8 x double> splat (double 0x3FD04E8C90E7F0F0)
  %v32 = select <8 x i1> %v11, <8 x double> splat (double 0xBFDC0A0D0742617C), <8 x double> splat (double 0xBFCD6A66C3BC6FC0)
  %v33 = select <8 x i1> %v15, <8 x double> splat (double 0xBF8BEC66E29C67C0), <8 x double> %v32
  %v34 = select <8 x i1> %v19, <8 x double> %v31, <8 x double> %v33
  %v35 = select <8 x i1> %v11, <8 x double> splat (double 0x3FD7F6BF623F1ABA), <8 x double> splat (double 0x3FC586DC91B8E908)
  %v36 = select <8 x i1> %v15, <8 x double> splat (double 0x3FD77BF250763FF2), <8 x double> %v35
  %v37 = select <8 x i1> %v11, <8 x double> splat (double 0xBFDEC9161738132C), <8 x double> splat (double 0x3FC391054A7F09D4)
  %v38 = select <8 x i1> %v15, <8 x double> splat (double 0x3FD046BEA5D76890), <8 x double> %v37
  %v39 = select <8 x i1> %v19, <8 x double> %v36, <8 x double> %v38
  %v40 = select <8 x i1> %v23, <8 x double> %v34, <8 x double> %v39
  %v41 = select <8 x i1> %v11, <8 x double> splat (double 0x3FA0AC06608DF8F0), <8 x double> splat (double 0x3FD374B801924BBA)
  %v42 = select <8 x i1> %v15, <8 x double> splat (double 0xBFDA00087E99FC04), <8 x double> %v41
  %v43 = select <8 x i1> %v11, <8 x double> splat (double 0xBFBA015D28AD8450), <8 x double> splat (double 0x3FDF47D4D377036E)
  %v44 = select <8 x i1> %v15, <8 x double> splat (double 0x3FD3A671C09AD17E), <8 x double> %v43
  %v45 = select <8 x i1> %v19, <8 x double> %v42, <8 x double> %v44
  %v46 = select <8 x i1> %v11, <8 x double> splat (double 0xBFC8C10EB5ADA2B4), <8 x double> splat (double 0x3FDFE5163ABDEBBC)
  %v47 = select <8 x i1> %v15, <8 x double> splat (double 0xBFC598C16C6F7410), <8 x double> %v46
  %v48 = select <8 x i1> %v11, <8 x double> splat (double 0x3FDF6D367ECF27CC), <8 x double> splat (double 0x3E845F306DC00000)
  %v49 = select <8 x i1> %v15, <8 x double> splat (double 0xBFD4E34ED658C118), <8 x double> %v48
  %v50 = select <8 x i1> %v19, <8 x double> %v47, <8 x double> %v49
  %v51 = select <8 x i1> %v23, <8 x double> %v45, <8 x double> %v50
  %v52 = select <8 x i1> %v27, <8 x double> %v40, <8 x double> %v51
  %v53 = fmul <8 x double> %v30, %v52
  %v54 = call <8 x double> @llvm.roundeven.v8f64(<8 x double> %v53)
  %v55 = fneg <8 x double> %v54
  %v56 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v30, <8 x double> %v52, <8 x double> %v55)
  %v57 = call <8 x double> @llvm.roundeven.v8f64(<8 x double> %v56)
  %v58 = fsub <8 x double> %v56, %v57
  %v59 = select <8 x i1> %v15, <8 x double> splat (double 0x3FDF6D367ECF27CC), <8 x double> splat (double 0xBFD4E34ED658C118)
  %v60 = select <8 x i1> %v19, <8 x double> %v59, <8 x double> %v47
  %v61 = select <8 x i1> %v23, <8 x double> %v60, <8 x double> %v45
  %v62 = select <8 x i1> %v27, <8 x double> %v61, <8 x double> %v40
  %v63 = fmul <8 x double> %v62, splat (double 0x3CA0000000000000)
  %v64 = fmul <8 x double> %v30, %v63
  %v65 = call <8 x double> @llvm.roundeven.v8f64(<8 x double> %v64)
  %v66 = fsub <8 x double> %v64, %v65
  %v67 = fadd <8 x double> %v58, %v66
  %v68 = fneg <8 x double> %v64
  %v69 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v30, <8 x double> %v63, <8 x double> %v68)
  %v70 = fadd <8 x double> %v67, %v69
  %v71 = select <8 x i1> %v15, <8 x double> splat (double 0xBFDEC9161738132C), <8 x double> splat (double 0x3FD046BEA5D76890)
  %v72 = select <8 x i1> %v19, <8 x double> %v71, <8 x double> %v36
  %v73 = select <8 x i1> %v23, <8 x double> %v72, <8 x double> %v34
  %v74 = select <8 x i1> %v27, <8 x double> %v73, <8 x double> %v61
  %v75 = fmul <8 x double> %v74, splat (double 0x3950000000000000)
  %v76 = fmul <8 x double> %v30, %v75
  %v77 = fadd <8 x double> %v70, %v76
  %v78 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v77, <8 x double> splat (double 0x4000000000000000), <8 x double> splat (double 0x3FE0000000000000))
  %v79 = fadd <8 x double> %v78, splat (double 0x4338000000000000)
  %v80 = fsub <8 x double> %v79, splat (double 0x4338000000000000)
  %v81 = fsub <8 x double> %v80, splat (double 0x3FE0000000000000)
  %v82 = fmul <8 x double> %v81, splat (double 0x3FE0000000000000)
  %v83 = fsub <8 x double> %v58, %v82
  %v84 = fadd <8 x double> %v83, %v66
  %v85 = fadd <8 x double> %v84, %v69
  %v86 = fadd <8 x double> %v85, %v76
  %v87 = fneg <8 x double> %v76
  %v88 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v30, <8 x double> %v75, <8 x double> %v87)
  %v89 = fadd <8 x double> %v86, %v88
  %v90 = select <8 x i1> %v15, <8 x double> splat (double 0xBFBA015D28AD8450), <8 x double> splat (double 0x3FD3A671C09AD17E)
  %v91 = select <8 x i1> %v19, <8 x double> %v90, <8 x double> %v42
  %v92 = select <8 x i1> %v23, <8 x double> %v91, <8 x double> %v60
  %v93 = select <8 x i1> %v27, <8 x double> %v92, <8 x double> %v73
  %v94 = fmul <8 x double> %v93, splat (double 0x3600000000000000)
  %v95 = fmul <8 x double> %v30, %v94
  %v96 = fadd <8 x double> %v89, %v95
  %v97 = fmul <8 x double> %v96, splat (double 0x401921FB54442D18)
  %v98 = select <8 x i1> %v15, <8 x double> splat (double 0xBFDC0A0D0742617C), <8 x double> splat (double 0xBF8BEC66E29C67C0)
  %v99 = select <8 x i1> %v19, <8 x double> %v98, <8 x double> %v31
  %v100 = select <8 x i1> %v23, <8 x double> %v99, <8 x double> %v72
  %v101 = select <8 x i1> %v27, <8 x double> %v100, <8 x double> %v92
  %v102 = fmul <8 x double> %v101, splat (double 0x32B0000000000000)
  %v103 = fneg <8 x double> %v95
  %v104 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v30, <8 x double> %v94, <8 x double> %v103)
  %v105 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v30, <8 x double> %v102, <8 x double> %v104)
  %v106 = fsub <8 x double> %v83, %v84
  %v107 = fadd <8 x double> %v106, %v66
  %v108 = fadd <8 x double> %v105, %v107
  %v109 = fsub <8 x double> %v84, %v85
  %v110 = fadd <8 x double> %v109, %v69
  %v111 = fadd <8 x double> %v108, %v110
  %v112 = fsub <8 x double> %v85, %v86
  %v113 = fadd <8 x double> %v112, %v76
  %v114 = fadd <8 x double> %v111, %v113
  %v115 = fsub <8 x double> %v86, %v89
  %v116 = fadd <8 x double> %v115, %v88
  %v117 = fadd <8 x double> %v114, %v116
  %v118 = fsub <8 x double> %v89, %v96
  %v119 = fadd <8 x double> %v118, %v95
  %v120 = fadd <8 x double> %v117, %v119
  %v121 = fneg <8 x double> %v97
  %v122 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v96, <8 x double> splat (double 0x401921FB54442D18), <8 x double> %v121)
  %v123 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v96, <8 x double> splat (double 0x3CB1A62633145C07), <8 x double> %v122)
  %v124 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v120, <8 x double> splat (double 0x401921FB54442D18), <8 x double> %v123)
  %v125 = fadd <8 x double> %v97, %v124
  %v126 = bitcast <8 x double> %v125 to <8 x i64>
  %v127 = bitcast <8 x double> %v79 to <8 x i64>
  %v129 = shl <8 x i64> %v127, splat (i64 63)
  %v130 = select <8 x i1> %v128, <8 x i64> splat (i64 0), <8 x i64> %v129
  %v131 = xor <8 x i64> %v126, %v130
  %v132 = bitcast <8 x i64> %v131 to <8 x double>
  %v133 = getelementptr i8, ptr %a1, i64 %v6
  store <8 x double> %v132, ptr %v133, align 1
  %v134 = add nsw i64 %v3, 8
  store i64 %v134, ptr %v0
  br label %b1
b2:
  ret void
b135:
  unreachable
}
define internal void @cold1(i64 %a0, ptr %a1, ptr %a2, ptr %a3) noinline #0 {
  %v0 = alloca i64
  store i64 0, ptr %v0
  %v128 = icmp ugt <8 x i64> splat (i64 63), splat (i64 63)
  br label %b1
b1:
  %v3 = load i64, ptr %v0
  %v4 = icmp sge i64 %v3, %a0
  br i1 %v4, label %b2, label %b5
b5:
  %v6 = mul i64 %v3, 8
  %v7 = getelementptr i8, ptr %a2, i64 %v6
  %v8 = load <8 x double>, ptr %v7, align 1
  %v9 = getelementptr i8, ptr %a3, i64 %v6
  %v10 = load <8 x double>, ptr %v9, align 1
  %v11 = fcmp oge <8 x double> %v8, splat (double 0x76F0000000000000)
  %v12 = fmul <8 x double> %v10, splat (double 0x0AF0000000000000)
  %v13 = select <8 x i1> %v11, <8 x double> %v12, <8 x double> %v10
  %v14 = call <8 x double> @llvm.fabs.v8f64(<8 x double> %v13)
  %v15 = fcmp oge <8 x double> %v14, splat (double 0x5C70000000000000)
  %v16 = fmul <8 x double> %v13, splat (double 0x2570000000000000)
  %v17 = select <8 x i1> %v15, <8 x double> %v16, <8 x double> %v13
  %v18 = call <8 x double> @llvm.fabs.v8f64(<8 x double> %v17)
  %v19 = fcmp oge <8 x double> %v18, splat (double 0x4F30000000000000)
  %v20 = fmul <8 x double> %v17, splat (double 0x32B0000000000000)
  %v21 = select <8 x i1> %v19, <8 x double> %v20, <8 x double> %v17
  %v22 = call <8 x double> @llvm.fabs.v8f64(<8 x double> %v21)
  %v23 = fcmp oge <8 x double> %v22, splat (double 0x4890000000000000)
  %v24 = fmul <8 x double> %v21, splat (double 0x3950000000000000)
  %v25 = select <8 x i1> %v23, <8 x double> %v24, <8 x double> %v21
  %v26 = call <8 x double> @llvm.fabs.v8f64(<8 x double> %v25)
  %v27 = fcmp oge <8 x double> %v26, splat (double 0x4540000000000000)
  %v28 = fmul <8 x double> %v25, splat (double 0x3CA0000000000000)
  %v29 = select <8 x i1> %v27, <8 x double> %v28, <8 x double> %v25
  %v30 = fmul <8 x double> %v29, splat (double 0x4130000000000000)
  %v31 = select <8 x i1> %v15, <8 x double> splat (double 0xBFBA1DCE94BEB260), <8 x double> splat (double 0x3FD04E8C90E7F0F0)
  %v32 = select <8 x i1> %v11, <8 x double> splat (double 0xBFDC0A0D0742617C), <8 x double> splat (double 0xBFCD6A66C3BC6FC0)
  %v33 = select <8 x i1> %v15, <8 x double> splat (double 0xBF8BEC66E29C67C0), <8 x double> %v32
  %v34 = select <8 x i1> %v19, <8 x double> %v31, <8 x double> %v33
  %v35 = select <8 x i1> %v11, <8 x double> splat (double 0x3FD7F6BF623F1ABA), <8 x double> splat (double 0x3FC586DC91B8E908)
  %v36 = select <8 x i1> %v15, <8 x double> splat (double 0x3FD77BF250763FF2), <8 x double> %v35
  %v37 = select <8 x i1> %v11, <8 x double> splat (double 0xBFDEC9161738132C), <8 x double> splat (double 0x3FC391054A7F09D4)
  %v38 = select <8 x i1> %v15, <8 x double> splat (double 0x3FD046BEA5D76890), <8 x double> %v37
  %v39 = select <8 x i1> %v19, <8 x double> %v36, <8 x double> %v38
  %v40 = select <8 x i1> %v23, <8 x double> %v34, <8 x double> %v39
  %v41 = select <8 x i1> %v11, <8 x double> splat (double 0x3FA0AC06608DF8F0), <8 x double> splat (double 0x3FD374B801924BBA)
  %v42 = select <8 x i1> %v15, <8 x double> splat (double 0xBFDA00087E99FC04), <8 x double> %v41
  %v43 = select <8 x i1> %v11, <8 x double> splat (double 0xBFBA015D28AD8450), <8 x double> splat (double 0x3FDF47D4D377036E)
  %v44 = select <8 x i1> %v15, <8 x double> splat (double 0x3FD3A671C09AD17E), <8 x double> %v43
  %v45 = select <8 x i1> %v19, <8 x double> %v42, <8 x double> %v44
  %v46 = select <8 x i1> %v11, <8 x double> splat (double 0xBFC8C10EB5ADA2B4), <8 x double> splat (double 0x3FDFE5163ABDEBBC)
  %v47 = select <8 x i1> %v15, <8 x double> splat (double 0xBFC598C16C6F7410), <8 x double> %v46
  %v48 = select <8 x i1> %v11, <8 x double> splat (double 0x3FDF6D367ECF27CC), <8 x double> splat (double 0x3E845F306DC00000)
  %v49 = select <8 x i1> %v15, <8 x double> splat (double 0xBFD4E34ED658C118), <8 x double> %v48
  %v50 = select <8 x i1> %v19, <8 x double> %v47, <8 x double> %v49
  %v51 = select <8 x i1> %v23, <8 x double> %v45, <8 x double> %v50
  %v52 = select <8 x i1> %v27, <8 x double> %v40, <8 x double> %v51
  %v53 = fmul <8 x double> %v30, %v52
  %v54 = call <8 x double> @llvm.roundeven.v8f64(<8 x double> %v53)
  %v55 = fneg <8 x double> %v54
  %v56 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v30, <8 x double> %v52, <8 x double> %v55)
  %v57 = call <8 x double> @llvm.roundeven.v8f64(<8 x double> %v56)
  %v58 = fsub <8 x double> %v56, %v57
  %v59 = select <8 x i1> %v15, <8 x double> splat (double 0x3FDF6D367ECF27CC), <8 x double> splat (double 0xBFD4E34ED658C118)
  %v60 = select <8 x i1> %v19, <8 x double> %v59, <8 x double> %v47
  %v61 = select <8 x i1> %v23, <8 x double> %v60, <8 x double> %v45
  %v62 = select <8 x i1> %v27, <8 x double> %v61, <8 x double> %v40
  %v63 = fmul <8 x double> %v62, splat (double 0x3CA0000000000000)
  %v64 = fmul <8 x double> %v30, %v63
  %v65 = call <8 x double> @llvm.roundeven.v8f64(<8 x double> %v64)
  %v66 = fsub <8 x double> %v64, %v65
  %v67 = fadd <8 x double> %v58, %v66
  %v68 = fneg <8 x double> %v64
  %v69 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v30, <8 x double> %v63, <8 x double> %v68)
  %v70 = fadd <8 x double> %v67, %v69
  %v71 = select <8 x i1> %v15, <8 x double> splat (double 0xBFDEC9161738132C), <8 x double> splat (double 0x3FD046BEA5D76890)
  %v72 = select <8 x i1> %v19, <8 x double> %v71, <8 x double> %v36
  %v73 = select <8 x i1> %v23, <8 x double> %v72, <8 x double> %v34
  %v74 = select <8 x i1> %v27, <8 x double> %v73, <8 x double> %v61
  %v75 = fmul <8 x double> %v74, splat (double 0x3950000000000000)
  %v76 = fmul <8 x double> %v30, %v75
  %v77 = fadd <8 x double> %v70, %v76
  %v78 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v77, <8 x double> splat (double 0x4000000000000000), <8 x double> splat (double 0x0000000000000000))
  %v79 = fadd <8 x double> %v78, splat (double 0x4338000000000000)
  %v80 = fsub <8 x double> %v79, splat (double 0x4338000000000000)
  %v81 = fsub <8 x double> %v80, splat (double 0x0000000000000000)
  %v82 = fmul <8 x double> %v81, splat (double 0x3FE0000000000000)
  %v83 = fsub <8 x double> %v58, %v82
  %v84 = fadd <8 x double> %v83, %v66
  %v85 = fadd <8 x double> %v84, %v69
  %v86 = fadd <8 x double> %v85, %v76
  %v87 = fneg <8 x double> %v76
  %v88 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v30, <8 x double> %v75, <8 x double> %v87)
  %v89 = fadd <8 x double> %v86, %v88
  %v90 = select <8 x i1> %v15, <8 x double> splat (double 0xBFBA015D28AD8450), <8 x double> splat (double 0x3FD3A671C09AD17E)
  %v91 = select <8 x i1> %v19, <8 x double> %v90, <8 x double> %v42
  %v92 = select <8 x i1> %v23, <8 x double> %v91, <8 x double> %v60
  %v93 = select <8 x i1> %v27, <8 x double> %v92, <8 x double> %v73
  %v94 = fmul <8 x double> %v93, splat (double 0x3600000000000000)
  %v95 = fmul <8 x double> %v30, %v94
  %v96 = fadd <8 x double> %v89, %v95
  %v97 = fmul <8 x double> %v96, splat (double 0x401921FB54442D18)
  %v98 = select <8 x i1> %v15, <8 x double> splat (double 0xBFDC0A0D0742617C), <8 x double> splat (double 0xBF8BEC66E29C67C0)
  %v99 = select <8 x i1> %v19, <8 x double> %v98, <8 x double> %v31
  %v100 = select <8 x i1> %v23, <8 x double> %v99, <8 x double> %v72
  %v101 = select <8 x i1> %v27, <8 x double> %v100, <8 x double> %v92
  %v102 = fmul <8 x double> %v101, splat (double 0x32B0000000000000)
  %v103 = fneg <8 x double> %v95
  %v104 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v30, <8 x double> %v94, <8 x double> %v103)
  %v105 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v30, <8 x double> %v102, <8 x double> %v104)
  %v106 = fsub <8 x double> %v83, %v84
  %v107 = fadd <8 x double> %v106, %v66
  %v108 = fadd <8 x double> %v105, %v107
  %v109 = fsub <8 x double> %v84, %v85
  %v110 = fadd <8 x double> %v109, %v69
  %v111 = fadd <8 x double> %v108, %v110
  %v112 = fsub <8 x double> %v85, %v86
  %v113 = fadd <8 x double> %v112, %v76
  %v114 = fadd <8 x double> %v111, %v113
  %v115 = fsub <8 x double> %v86, %v89
  %v116 = fadd <8 x double> %v115, %v88
  %v117 = fadd <8 x double> %v114, %v116
  %v118 = fsub <8 x double> %v89, %v96
  %v119 = fadd <8 x double> %v118, %v95
  %v120 = fadd <8 x double> %v117, %v119
  %v121 = fneg <8 x double> %v97
  %v122 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v96, <8 x double> splat (double 0x401921FB54442D18), <8 x double> %v121)
  %v123 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v96, <8 x double> splat (double 0x3CB1A62633145C07), <8 x double> %v122)
  %v124 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v120, <8 x double> splat (double 0x401921FB54442D18), <8 x double> %v123)
  %v125 = fadd <8 x double> %v97, %v124
  %v126 = bitcast <8 x double> %v125 to <8 x i64>
  %v127 = bitcast <8 x double> %v79 to <8 x i64>
  %v129 = shl <8 x i64> %v127, splat (i64 63)
  %v130 = select <8 x i1> %v128, <8 x i64> splat (i64 0), <8 x i64> %v129
  %v131 = xor <8 x i64> %v126, %v130
  %v132 = bitcast <8 x i64> %v131 to <8 x double>
  %v133 = getelementptr i8, ptr %a1, i64 %v6
  store <8 x double> %v132, ptr %v133, align 1
  %v134 = add nsw i64 %v3, 8
  store i64 %v134, ptr %v0
  br label %b1
b2:
  ret void
b135:
  unreachable
}
define internal i64 @task5_line51(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v23 = alloca i64
  %v82 = alloca i64
  %v130 = alloca i64
  %v209 = alloca i64
  %v294 = alloca i64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = load ptr, ptr %v3
  %v5 = getelementptr i8, ptr %v3, i64 8
  %v6 = load i64, ptr %v5
  %v7 = getelementptr i8, ptr %v3, i64 16
  %v8 = load ptr, ptr %v7
  %v9 = getelementptr i8, ptr %v3, i64 24
  %v10 = load i64, ptr %v9
  %v11 = getelementptr i8, ptr %v3, i64 32
  %v12 = load i64, ptr %v11
  %v13 = getelementptr i8, ptr %v3, i64 40
  %v14 = load ptr, ptr %v13
  %v15 = getelementptr i8, ptr %v3, i64 48
  %v16 = load i64, ptr %v15
  %v17 = getelementptr i8, ptr %v3, i64 56
  %v18 = load ptr, ptr %v17
  %v19 = getelementptr i8, ptr %v3, i64 64
  %v20 = load i64, ptr %v19
  %v21 = add i64 0, %a2
  %v22 = add i64 0, %a3
  store i64 %v21, ptr %v23
  %v51 = mul i64 %v12, 2
  %v52 = icmp eq i64 %v51, 0
  %v53 = icmp eq i64 %v51, -1
  %v54 = or i1 %v52, %v53
  %v55 = select i1 %v54, i64 1, i64 %v51
  %v56 = sdiv i64 1024, %v55
  %v57 = sub i64 0, 1024
  %v58 = select i1 %v53, i64 %v57, i64 %v56
  %v59 = select i1 %v52, i64 0, i64 %v58
  %v60 = mul i64 %v59, %v51
  %v61 = sub i64 1024, %v60
  %v62 = icmp ne i64 %v61, 0
  %v63 = xor i64 %v61, %v51
  %v64 = icmp slt i64 %v63, 0
  %v65 = and i1 %v62, %v64
  %v66 = icmp ne i64 %v51, 0
  %v67 = and i1 %v65, %v66
  %v68 = sext i1 %v67 to i64
  %v69 = add i64 %v59, %v68
  %v70 = icmp sle i64 0, %v69
  %v108 = call i64 @llvm.smax.i64(i64 0, i64 %v12)
  %v109 = mul i64 %v108, 16
  %v111 = getelementptr i8, ptr %v14, i64 %v109
  %v121 = icmp sle i64 16, %v69
  %v124 = ashr i64 %v69, 4
  %v125 = mul i64 %v124, 16
  %v126 = sub i64 %v69, %v125
  %v127 = icmp sge i64 %v126, 1
  %v128 = zext i1 %v127 to i64
  %v129 = add i64 %v124, %v128
  %v136 = add i64 %v69, -16
  %v139 = mul i64 %v69, 16
  %v140 = mul i64 %v69, 32
  %v143 = getelementptr i8, ptr %v8, i64 %v139
  %v198 = mul i64 %v12, 16
  %v199 = mul i64 %v198, %v69
  %v215 = trunc <8 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7> to <8 x i32>
  %v293 = mul i64 %v12, %v69
  %v320 = icmp eq i64 %v69, 0
  %v321 = icmp eq i64 %v69, -1
  %v322 = or i1 %v320, %v321
  %v323 = select i1 %v322, i64 1, i64 %v69
  %v334 = icmp ne i64 %v69, 0
  br label %b24
b24:
  %v26 = load i64, ptr %v23
  %v27 = icmp sge i64 %v26, %v22
  br i1 %v27, label %b25, label %b28
b28:
  %v29 = sub i64 %v26, 0
  %v30 = load i64, ptr %v1
  %v31 = sub i64 %v30, 338
  store i64 %v31, ptr %v1
  %v32 = load i64, ptr %v1
  %v33 = icmp slt i64 %v32, 0
  br i1 %v33, label %b34, label %b35, !prof !0
b34:
  store i64 524288, ptr %v1
  %v36 = call i64 @thalweg_poll(i64 %a1)
  %v37 = icmp slt i64 %v36, 0
  br i1 %v37, label %b38, label %b39
b38:
  %v40 = inttoptr i64 %a1 to ptr
  %v41 = load atomic i64, ptr %v40 seq_cst, align 8
  %v42 = icmp slt i64 %v41, 0
  %v43 = getelementptr i8, ptr %v40, i64 64
  %v44 = load atomic i64, ptr %v43 seq_cst, align 8
  %v45 = icmp sle i64 %v44, %v29
  %v46 = and i1 %v42, %v45
  br i1 %v46, label %b47, label %b48
b47:
  store i64 %v36, ptr %v0
  br label %b2
b49:
  br label %b48
b48:
  br label %b39
b39:
  br label %b35
b35:
  br i1 %v70, label %b71, label %b72
b71:
  %v73 = mul i64 %v26, 32
  %v74 = getelementptr i8, ptr %v4, i64 %v73
  %v75 = getelementptr i8, ptr %v74, i64 16
  %v76 = load double, ptr %v75, align 1
  %v77 = getelementptr i8, ptr %v74, i64 24
  %v78 = load double, ptr %v77, align 1
  %v79 = load double, ptr %v74, align 1
  %v80 = getelementptr i8, ptr %v74, i64 8
  %v81 = load double, ptr %v80, align 1
  store i64 0, ptr %v82
  %v160 = insertelement <1 x double> poison, double %v76, i32 0
  %v161 = shufflevector <1 x double> %v160, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v169 = insertelement <1 x double> poison, double %v79, i32 0
  %v170 = shufflevector <1 x double> %v169, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v180 = insertelement <1 x double> poison, double %v78, i32 0
  %v181 = shufflevector <1 x double> %v180, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v185 = insertelement <1 x double> poison, double %v81, i32 0
  %v186 = shufflevector <1 x double> %v185, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v200 = mul i64 %v199, %v26
  %v202 = getelementptr i8, ptr %v18, i64 %v200
  %v242 = shufflevector <1 x double> %v160, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v250 = shufflevector <1 x double> %v169, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v260 = shufflevector <1 x double> %v180, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v264 = shufflevector <1 x double> %v185, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b83
b83:
  %v85 = load i64, ptr %v82
  %v86 = icmp sge i64 %v85, %v12
  br i1 %v86, label %b84, label %b87
b87:
  %v88 = load i64, ptr %v1
  %v89 = sub i64 %v88, 262
  store i64 %v89, ptr %v1
  %v90 = load i64, ptr %v1
  %v91 = icmp slt i64 %v90, 0
  br i1 %v91, label %b92, label %b93, !prof !0
b92:
  store i64 524288, ptr %v1
  %v94 = call i64 @thalweg_poll(i64 %a1)
  %v95 = icmp slt i64 %v94, 0
  br i1 %v95, label %b96, label %b97
b96:
  %v98 = inttoptr i64 %a1 to ptr
  %v99 = load atomic i64, ptr %v98 seq_cst, align 8
  %v100 = icmp slt i64 %v99, 0
  %v101 = getelementptr i8, ptr %v98, i64 64
  %v102 = load atomic i64, ptr %v101 seq_cst, align 8
  %v103 = icmp sle i64 %v102, %v29
  %v104 = and i1 %v100, %v103
  br i1 %v104, label %b105, label %b106
b105:
  store i64 %v94, ptr %v0
  br label %b2
b107:
  br label %b106
b106:
  br label %b97
b97:
  br label %b93
b93:
  %v110 = mul i64 %v85, 16
  %v112 = getelementptr i8, ptr %v111, i64 %v110
  %v113 = load double, ptr %v112, align 1
  %v114 = getelementptr i8, ptr %v112, i64 8
  %v115 = load double, ptr %v114, align 1
  %v116 = getelementptr i8, ptr %v14, i64 %v110
  %v117 = load double, ptr %v116, align 1
  %v118 = getelementptr i8, ptr %v116, i64 8
  %v119 = load double, ptr %v118, align 1
  br i1 %v121, label %b122, label %b123
b122:
  store i64 0, ptr %v130
  %v141 = mul i64 %v140, %v85
  %v144 = getelementptr i8, ptr %v143, i64 %v141
  %v152 = getelementptr i8, ptr %v8, i64 %v141
  %v162 = insertelement <1 x double> poison, double %v113, i32 0
  %v163 = shufflevector <1 x double> %v162, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v165 = insertelement <1 x double> poison, double %v115, i32 0
  %v166 = shufflevector <1 x double> %v165, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v171 = insertelement <1 x double> poison, double %v117, i32 0
  %v172 = shufflevector <1 x double> %v171, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v174 = insertelement <1 x double> poison, double %v119, i32 0
  %v175 = shufflevector <1 x double> %v174, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v201 = mul i64 %v139, %v85
  %v203 = getelementptr i8, ptr %v202, i64 %v201
  br label %b131
b131:
  %v133 = load i64, ptr %v130
  %v134 = icmp sge i64 %v133, %v129
  br i1 %v134, label %b132, label %b135
b135:
  %v137 = mul i64 %v133, 16
  %v138 = call i64 @llvm.smin.i64(i64 %v136, i64 %v137)
  %v142 = mul i64 %v138, 16
  %v145 = getelementptr i8, ptr %v144, i64 %v142
  %v146 = load <32 x double>, ptr %v145, align 1
  %v147 = shufflevector <32 x double> %v146, <32 x double> poison, <16 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14, i32 16, i32 18, i32 20, i32 22, i32 24, i32 26, i32 28, i32 30>
  %v148 = getelementptr i8, ptr %v145, i64 8
  %v149 = getelementptr i8, ptr %v148, i64 -8
  %v150 = load <32 x double>, ptr %v149, align 1
  %v151 = shufflevector <32 x double> %v150, <32 x double> poison, <16 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15, i32 17, i32 19, i32 21, i32 23, i32 25, i32 27, i32 29, i32 31>
  %v153 = getelementptr i8, ptr %v152, i64 %v142
  %v154 = load <32 x double>, ptr %v153, align 1
  %v155 = shufflevector <32 x double> %v154, <32 x double> poison, <16 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14, i32 16, i32 18, i32 20, i32 22, i32 24, i32 26, i32 28, i32 30>
  %v156 = getelementptr i8, ptr %v153, i64 8
  %v157 = getelementptr i8, ptr %v156, i64 -8
  %v158 = load <32 x double>, ptr %v157, align 1
  %v159 = shufflevector <32 x double> %v158, <32 x double> poison, <16 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15, i32 17, i32 19, i32 21, i32 23, i32 25, i32 27, i32 29, i32 31>
  %v164 = fmul <16 x double> %v147, %v163
  %v167 = fmul <16 x double> %v151, %v166
  %v168 = fsub <16 x double> %v164, %v167
  %v173 = fmul <16 x double> %v155, %v172
  %v176 = fmul <16 x double> %v159, %v175
  %v177 = fsub <16 x double> %v173, %v176
  %v178 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v170, <16 x double> %v177, <16 x double> splat (double 0x0000000000000000))
  %v179 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v161, <16 x double> %v168, <16 x double> %v178)
  %v182 = fmul <16 x double> %v147, %v166
  %v183 = fmul <16 x double> %v151, %v163
  %v184 = fadd <16 x double> %v182, %v183
  %v187 = fmul <16 x double> %v155, %v175
  %v188 = fmul <16 x double> %v159, %v172
  %v189 = fadd <16 x double> %v187, %v188
  %v190 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v186, <16 x double> %v189, <16 x double> splat (double 0x0000000000000000))
  %v191 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v181, <16 x double> %v184, <16 x double> %v190)
  %v192 = fsub <16 x double> %v179, %v191
  %v193 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v170, <16 x double> %v189, <16 x double> splat (double 0x0000000000000000))
  %v194 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v161, <16 x double> %v184, <16 x double> %v193)
  %v195 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v186, <16 x double> %v177, <16 x double> splat (double 0x0000000000000000))
  %v196 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v181, <16 x double> %v168, <16 x double> %v195)
  %v197 = fadd <16 x double> %v194, %v196
  %v204 = getelementptr i8, ptr %v203, i64 %v142
  %v205 = shufflevector <16 x double> %v192, <16 x double> %v197, <32 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %v206 = shufflevector <32 x double> %v205, <32 x double> poison, <32 x i32> <i32 0, i32 16, i32 1, i32 17, i32 2, i32 18, i32 3, i32 19, i32 4, i32 20, i32 5, i32 21, i32 6, i32 22, i32 7, i32 23, i32 8, i32 24, i32 9, i32 25, i32 10, i32 26, i32 11, i32 27, i32 12, i32 28, i32 13, i32 29, i32 14, i32 30, i32 15, i32 31>
  store <32 x double> %v206, ptr %v204, align 1
  %v207 = add nsw i64 %v133, 1
  store i64 %v207, ptr %v130
  br label %b131
b132:
  br label %b120
b208:
  br label %b123
b123:
  store i64 0, ptr %v209
  %v223 = mul i64 %v140, %v85
  %v225 = getelementptr i8, ptr %v143, i64 %v223
  %v234 = getelementptr i8, ptr %v8, i64 %v223
  %v243 = insertelement <1 x double> poison, double %v113, i32 0
  %v244 = shufflevector <1 x double> %v243, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v246 = insertelement <1 x double> poison, double %v115, i32 0
  %v247 = shufflevector <1 x double> %v246, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v251 = insertelement <1 x double> poison, double %v117, i32 0
  %v252 = shufflevector <1 x double> %v251, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v254 = insertelement <1 x double> poison, double %v119, i32 0
  %v255 = shufflevector <1 x double> %v254, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v276 = mul i64 %v139, %v85
  %v277 = getelementptr i8, ptr %v202, i64 %v276
  br label %b210
b210:
  %v212 = load i64, ptr %v209
  %v213 = icmp sge i64 %v212, %v69
  br i1 %v213, label %b211, label %b214
b214:
  %v216 = mul i64 %v212, -1
  %v217 = add i64 %v69, %v216
  %v218 = call i64 @llvm.smin.i64(i64 8, i64 %v217)
  %v219 = trunc i64 %v218 to i32
  %v220 = insertelement <1 x i32> poison, i32 %v219, i32 0
  %v221 = shufflevector <1 x i32> %v220, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v222 = icmp slt <8 x i32> %v215, %v221
  %v224 = mul i64 %v212, 16
  %v226 = getelementptr i8, ptr %v225, i64 %v224
  %v227 = shufflevector <8 x i1> %v222, <8 x i1> poison, <16 x i32> <i32 0, i32 0, i32 1, i32 1, i32 2, i32 2, i32 3, i32 3, i32 4, i32 4, i32 5, i32 5, i32 6, i32 6, i32 7, i32 7>
  %v228 = call <16 x double> @llvm.masked.load.v16f64.p0(ptr %v226, i32 1, <16 x i1> %v227, <16 x double> zeroinitializer)
  %v229 = shufflevector <16 x double> %v228, <16 x double> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %v230 = getelementptr i8, ptr %v226, i64 8
  %v231 = getelementptr i8, ptr %v230, i64 -8
  %v232 = call <16 x double> @llvm.masked.load.v16f64.p0(ptr %v231, i32 1, <16 x i1> %v227, <16 x double> zeroinitializer)
  %v233 = shufflevector <16 x double> %v232, <16 x double> poison, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %v235 = getelementptr i8, ptr %v234, i64 %v224
  %v236 = call <16 x double> @llvm.masked.load.v16f64.p0(ptr %v235, i32 1, <16 x i1> %v227, <16 x double> zeroinitializer)
  %v237 = shufflevector <16 x double> %v236, <16 x double> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %v238 = getelementptr i8, ptr %v235, i64 8
  %v239 = getelementptr i8, ptr %v238, i64 -8
  %v240 = call <16 x double> @llvm.masked.load.v16f64.p0(ptr %v239, i32 1, <16 x i1> %v227, <16 x double> zeroinitializer)
  %v241 = shufflevector <16 x double> %v240, <16 x double> poison, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %v245 = fmul <8 x double> %v229, %v244
  %v248 = fmul <8 x double> %v233, %v247
  %v249 = fsub <8 x double> %v245, %v248
  %v253 = fmul <8 x double> %v237, %v252
  %v256 = fmul <8 x double> %v241, %v255
  %v257 = fsub <8 x double> %v253, %v256
  %v258 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v250, <8 x double> %v257, <8 x double> splat (double 0x0000000000000000))
  %v259 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v242, <8 x double> %v249, <8 x double> %v258)
  %v261 = fmul <8 x double> %v229, %v247
  %v262 = fmul <8 x double> %v233, %v244
  %v263 = fadd <8 x double> %v261, %v262
  %v265 = fmul <8 x double> %v237, %v255
  %v266 = fmul <8 x double> %v241, %v252
  %v267 = fadd <8 x double> %v265, %v266
  %v268 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v264, <8 x double> %v267, <8 x double> splat (double 0x0000000000000000))
  %v269 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v260, <8 x double> %v263, <8 x double> %v268)
  %v270 = fsub <8 x double> %v259, %v269
  %v271 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v250, <8 x double> %v267, <8 x double> splat (double 0x0000000000000000))
  %v272 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v242, <8 x double> %v263, <8 x double> %v271)
  %v273 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v264, <8 x double> %v257, <8 x double> splat (double 0x0000000000000000))
  %v274 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v260, <8 x double> %v249, <8 x double> %v273)
  %v275 = fadd <8 x double> %v272, %v274
  %v278 = getelementptr i8, ptr %v277, i64 %v224
  %v279 = shufflevector <8 x double> %v270, <8 x double> %v275, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v280 = shufflevector <16 x double> %v279, <16 x double> poison, <16 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11, i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  call void @llvm.masked.store.v16f64.p0(<16 x double> %v280, ptr %v278, i32 1, <16 x i1> %v227)
  %v281 = add nsw i64 %v212, 8
  store i64 %v281, ptr %v209
  br label %b210
b211:
  br label %b120
b120:
  %v282 = add nsw i64 %v85, 1
  store i64 %v282, ptr %v82
  br label %b83
b84:
  br label %b50
b283:
  br label %b72
b72:
  %v284 = mul i64 %v26, 32
  %v285 = getelementptr i8, ptr %v4, i64 %v284
  %v286 = getelementptr i8, ptr %v285, i64 16
  %v287 = load double, ptr %v286, align 1
  %v288 = getelementptr i8, ptr %v285, i64 24
  %v289 = load double, ptr %v288, align 1
  %v290 = load double, ptr %v285, align 1
  %v291 = getelementptr i8, ptr %v285, i64 8
  %v292 = load double, ptr %v291, align 1
  store i64 0, ptr %v294
  %v381 = mul i64 %v199, %v26
  %v382 = getelementptr i8, ptr %v18, i64 %v381
  br label %b295
b295:
  %v297 = load i64, ptr %v294
  %v298 = icmp sge i64 %v297, %v293
  br i1 %v298, label %b296, label %b299
b299:
  %v300 = load i64, ptr %v1
  %v301 = sub i64 %v300, 55
  store i64 %v301, ptr %v1
  %v302 = load i64, ptr %v1
  %v303 = icmp slt i64 %v302, 0
  br i1 %v303, label %b304, label %b305, !prof !0
b304:
  store i64 524288, ptr %v1
  %v306 = call i64 @thalweg_poll(i64 %a1)
  %v307 = icmp slt i64 %v306, 0
  br i1 %v307, label %b308, label %b309
b308:
  %v310 = inttoptr i64 %a1 to ptr
  %v311 = load atomic i64, ptr %v310 seq_cst, align 8
  %v312 = icmp slt i64 %v311, 0
  %v313 = getelementptr i8, ptr %v310, i64 64
  %v314 = load atomic i64, ptr %v313 seq_cst, align 8
  %v315 = icmp sle i64 %v314, %v29
  %v316 = and i1 %v312, %v315
  br i1 %v316, label %b317, label %b318
b317:
  store i64 %v306, ptr %v0
  br label %b2
b319:
  br label %b318
b318:
  br label %b309
b309:
  br label %b305
b305:
  %v324 = sdiv i64 %v297, %v323
  %v325 = sub i64 0, %v297
  %v326 = select i1 %v321, i64 %v325, i64 %v324
  %v327 = select i1 %v320, i64 0, i64 %v326
  %v328 = mul i64 %v327, %v69
  %v329 = sub i64 %v297, %v328
  %v330 = icmp ne i64 %v329, 0
  %v331 = xor i64 %v329, %v69
  %v332 = icmp slt i64 %v331, 0
  %v333 = and i1 %v330, %v332
  %v335 = and i1 %v333, %v334
  %v336 = sext i1 %v335 to i64
  %v337 = add i64 %v327, %v336
  %v338 = mul i64 %v139, %v337
  %v339 = mul i64 %v297, 16
  %v340 = getelementptr i8, ptr %v143, i64 %v338
  %v341 = getelementptr i8, ptr %v340, i64 %v339
  %v342 = load double, ptr %v341, align 1
  %v343 = getelementptr i8, ptr %v341, i64 8
  %v344 = load double, ptr %v343, align 1
  %v345 = mul i64 %v337, 16
  %v346 = getelementptr i8, ptr %v111, i64 %v345
  %v347 = load double, ptr %v346, align 1
  %v348 = getelementptr i8, ptr %v346, i64 8
  %v349 = load double, ptr %v348, align 1
  %v350 = getelementptr i8, ptr %v8, i64 %v338
  %v351 = getelementptr i8, ptr %v350, i64 %v339
  %v352 = load double, ptr %v351, align 1
  %v353 = getelementptr i8, ptr %v351, i64 8
  %v354 = load double, ptr %v353, align 1
  %v355 = getelementptr i8, ptr %v14, i64 %v345
  %v356 = load double, ptr %v355, align 1
  %v357 = getelementptr i8, ptr %v355, i64 8
  %v358 = load double, ptr %v357, align 1
  %v359 = fmul double %v342, %v347
  %v360 = fmul double %v344, %v349
  %v361 = fsub double %v359, %v360
  %v362 = fmul double %v352, %v356
  %v363 = fmul double %v354, %v358
  %v364 = fsub double %v362, %v363
  %v365 = call double @llvm.fma.f64(double %v290, double %v364, double 0x0000000000000000)
  %v366 = call double @llvm.fma.f64(double %v287, double %v361, double %v365)
  %v367 = fmul double %v342, %v349
  %v368 = fmul double %v344, %v347
  %v369 = fadd double %v367, %v368
  %v370 = fmul double %v352, %v358
  %v371 = fmul double %v354, %v356
  %v372 = fadd double %v370, %v371
  %v373 = call double @llvm.fma.f64(double %v292, double %v372, double 0x0000000000000000)
  %v374 = call double @llvm.fma.f64(double %v289, double %v369, double %v373)
  %v375 = fsub double %v366, %v374
  %v376 = call double @llvm.fma.f64(double %v290, double %v372, double 0x0000000000000000)
  %v377 = call double @llvm.fma.f64(double %v287, double %v369, double %v376)
  %v378 = call double @llvm.fma.f64(double %v292, double %v364, double 0x0000000000000000)
  %v379 = call double @llvm.fma.f64(double %v289, double %v361, double %v378)
  %v380 = fadd double %v377, %v379
  %v383 = getelementptr i8, ptr %v382, i64 %v339
  store double %v375, ptr %v383, align 1
  %v384 = getelementptr i8, ptr %v383, i64 8
  store double %v380, ptr %v384, align 1
  %v385 = add nsw i64 %v297, 1
  store i64 %v385, ptr %v294
  br label %b295
b296:
  br label %b50
b50:
  %v386 = add nsw i64 %v26, 1
  store i64 %v386, ptr %v23
  br label %b24
b25:
  br label %b2
b2:
  %v387 = load i64, ptr %v0
  ret i64 %v387
b388:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
