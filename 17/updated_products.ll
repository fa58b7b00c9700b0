@words0 = private constant [6 x i64] [i64 14, i64 18, i64 22, i64 26, i64 30, i64 34]
@words1 = private constant [6 x i64] [i64 14, i64 18, i64 22, i64 26, i64 30, i64 34]
declare i64 @thalweg_poll(i64)
declare i64 @thalweg_fork(i64, i64, i64, i64, i64, i64)
declare {i64, i1} @llvm.umul.with.overflow.i64(i64, i64)
@thalweg_memory = external global i64
declare i64 @thalweg_acquire(i64, ptr, i64, ptr)
declare i1 @thalweg_claim(i64, i64)
declare i64 @llvm.smin.i64(i64, i64)
declare <64 x double> @llvm.fma.v64f64(<64 x double>, <64 x double>, <64 x double>)
declare <8 x double> @llvm.fma.v8f64(<8 x double>, <8 x double>, <8 x double>)
declare <8 x double> @llvm.masked.load.v8f64.p0(ptr, i32, <8 x i1>, <8 x double>)
declare void @thalweg_retain(i64)
declare void @thalweg_release(i64)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v63 = alloca i1
  %v89 = alloca i64
  %v118 = alloca i64
  %v162 = alloca [10 x i64], align 64
  %v188 = alloca i64
  store i64 0, ptr %v188
  %v211 = alloca [9 x i64], align 64
  %v229 = alloca i64
  store i64 0, ptr %v229
  %v251 = alloca [7 x i64], align 64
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
  %v19 = getelementptr i8, ptr %v15, i64 8
  %v20 = load i64, ptr %v19
  %v21 = getelementptr i8, ptr %v17, i64 8
  %v22 = load i64, ptr %v21
  %v23 = getelementptr i8, ptr %v3, i64 120
  %v24 = load i64, ptr %v23
  %v25 = inttoptr i64 %v24 to ptr
  %v26 = getelementptr i8, ptr %v3, i64 112
  %v27 = load i64, ptr %v26
  %v28 = add i64 %a0, 112
  %v29 = inttoptr i64 %v28 to ptr
  %v30 = getelementptr i8, ptr %v29, i64 16
  %v31 = load i64, ptr %v30
  %v32 = getelementptr i8, ptr %v29, i64 24
  %v33 = load i64, ptr %v32
  %v34 = inttoptr i64 %v31 to ptr
  %v35 = load i64, ptr %v34
  %v36 = inttoptr i64 %v33 to ptr
  %v37 = load i64, ptr %v36
  %v38 = getelementptr i8, ptr %v3, i64 304
  %v39 = load double, ptr %v38
  %v40 = getelementptr i8, ptr %v3, i64 312
  %v41 = load double, ptr %v40
  %v42 = icmp eq i64 %v16, 150
  %v43 = and i1 true, %v42
  %v44 = icmp eq i64 %v18, 1200
  %v45 = icmp slt i64 150, 2
  %v46 = or i1 %v44, %v45
  %v47 = icmp eq i64 22500, 0
  %v48 = or i1 %v46, %v47
  %v49 = and i1 %v43, %v48
  %v50 = icmp eq i64 %v20, 150
  %v51 = and i1 %v49, %v50
  %v52 = icmp eq i64 %v22, 8
  %v53 = or i1 %v52, %v45
  %v54 = or i1 %v53, %v47
  %v55 = and i1 %v51, %v54
  %v56 = icmp eq i64 %v35, 150
  %v57 = and i1 %v55, %v56
  %v58 = icmp eq i64 %v37, 8
  %v59 = or i1 %v58, %v45
  %v60 = icmp eq i64 150, 0
  %v61 = or i1 %v59, %v60
  %v62 = and i1 %v57, %v61
  store i1 %v62, ptr %v63
  %v64 = getelementptr i8, ptr %v3, i64 152
  %v65 = load i64, ptr %v64
  %v66 = inttoptr i64 %v65 to ptr
  %v67 = getelementptr i8, ptr %v3, i64 144
  %v68 = load i64, ptr %v67
  %v69 = getelementptr i8, ptr %v3, i64 184
  %v70 = load i64, ptr %v69
  %v71 = inttoptr i64 %v70 to ptr
  %v72 = getelementptr i8, ptr %v3, i64 176
  %v73 = load i64, ptr %v72
  %v74 = getelementptr i8, ptr %v3, i64 216
  %v75 = load i64, ptr %v74
  %v76 = inttoptr i64 %v75 to ptr
  %v77 = getelementptr i8, ptr %v3, i64 208
  %v78 = load i64, ptr %v77
  %v79 = getelementptr i8, ptr %v3, i64 248
  %v80 = load i64, ptr %v79
  %v81 = inttoptr i64 %v80 to ptr
  %v82 = getelementptr i8, ptr %v3, i64 240
  %v83 = load i64, ptr %v82
  %v84 = getelementptr i8, ptr %v3, i64 280
  %v85 = load i64, ptr %v84
  %v86 = inttoptr i64 %v85 to ptr
  %v87 = getelementptr i8, ptr %v3, i64 272
  %v88 = load i64, ptr %v87
  store i64 0, ptr %v89
  br label %b90
b90:
  %v92 = load i64, ptr %v89
  %v93 = icmp sge i64 %v92, 6
  br i1 %v93, label %b91, label %b94
b94:
  %v95 = mul i64 %v92, 8
  %v96 = getelementptr i8, ptr @words0, i64 %v95
  %v97 = load i64, ptr %v96
  %v98 = mul i64 %v97, 8
  %v99 = add i64 %a0, %v98
  %v100 = load i1, ptr %v63
  %v101 = inttoptr i64 %v99 to ptr
  %v102 = getelementptr i8, ptr %v101, i64 16
  %v103 = load i64, ptr %v102
  %v104 = getelementptr i8, ptr %v101, i64 24
  %v105 = load i64, ptr %v104
  %v106 = inttoptr i64 %v103 to ptr
  %v107 = load i64, ptr %v106
  %v108 = icmp eq i64 %v107, 150
  %v109 = and i1 true, %v108
  %v110 = inttoptr i64 %v105 to ptr
  %v111 = load i64, ptr %v110
  %v112 = icmp eq i64 %v111, 8
  %v113 = or i1 %v112, %v45
  %v114 = or i1 %v113, %v60
  %v115 = and i1 %v109, %v114
  %v116 = and i1 %v100, %v115
  store i1 %v116, ptr %v63
  %v117 = add nsw i64 %v92, 1
  store i64 %v117, ptr %v89
  br label %b90
b91:
  store i64 0, ptr %v118
  %v129 = getelementptr i8, ptr %v10, i64 8
  %v141 = or i1 %v47, %v60
  br label %b119
b119:
  %v121 = load i64, ptr %v118
  %v122 = icmp sge i64 %v121, 6
  br i1 %v122, label %b120, label %b123
b123:
  %v124 = mul i64 %v121, 8
  %v125 = getelementptr i8, ptr @words1, i64 %v124
  %v126 = load i64, ptr %v125
  %v127 = mul i64 %v126, 8
  %v128 = add i64 %a0, %v127
  %v130 = load i64, ptr %v129
  %v131 = add i64 %v130, 0
  %v132 = add i64 %v130, 180000
  %v133 = inttoptr i64 %v128 to ptr
  %v134 = getelementptr i8, ptr %v133, i64 8
  %v135 = load i64, ptr %v134
  %v136 = add i64 %v135, 0
  %v137 = add i64 %v135, 1200
  %v138 = icmp sle i64 %v132, %v136
  %v139 = icmp sle i64 %v137, %v131
  %v140 = or i1 %v138, %v139
  %v142 = or i1 %v140, %v141
  %v143 = load i1, ptr %v63
  %v144 = and i1 %v143, %v142
  store i1 %v144, ptr %v63
  %v145 = add nsw i64 %v121, 1
  store i64 %v145, ptr %v118
  br label %b119
b120:
  %v146 = load i1, ptr %v63
  %v147 = xor i1 %v146, -1
  br i1 %v147, label %b148, label %b149, !prof !0
b148:
  ret i64 -1
b150:
  br label %b149
b149:
  %v151 = load i64, ptr %v1
  %v152 = sub i64 %v151, 45900
  store i64 %v152, ptr %v1
  %v153 = load i64, ptr %v1
  %v154 = icmp slt i64 %v153, 0
  br i1 %v154, label %b155, label %b156, !prof !0
b155:
  store i64 524288, ptr %v1
  %v157 = call i64 @thalweg_poll(i64 %a0)
  %v158 = icmp slt i64 %v157, 0
  br i1 %v158, label %b159, label %b160
b159:
  store i64 %v157, ptr %v0
  br label %b2
b161:
  br label %b160
b160:
  br label %b156
b156:
  store ptr %v6, ptr %v162
  %v163 = getelementptr i8, ptr %v162, i64 8
  store i64 %v8, ptr %v163
  %v164 = getelementptr i8, ptr %v162, i64 16
  store ptr %v25, ptr %v164
  %v165 = getelementptr i8, ptr %v162, i64 24
  store i64 %v27, ptr %v165
  %v166 = getelementptr i8, ptr %v162, i64 32
  store ptr %v66, ptr %v166
  %v167 = getelementptr i8, ptr %v162, i64 40
  store i64 %v68, ptr %v167
  %v168 = getelementptr i8, ptr %v162, i64 48
  store ptr %v71, ptr %v168
  %v169 = getelementptr i8, ptr %v162, i64 56
  store i64 %v73, ptr %v169
  %v170 = getelementptr i8, ptr %v162, i64 64
  store ptr %v76, ptr %v170
  %v171 = getelementptr i8, ptr %v162, i64 72
  store i64 %v78, ptr %v171
  %v172 = ptrtoint ptr %v162 to i64
  %v173 = icmp sgt i64 150, 0
  br i1 %v173, label %b174, label %b175
b174:
  %v176 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task1_line31 to i64), i64 %v172, i64 %a0, i64 150, i64 45900, i64 0)
  %v177 = icmp ne i64 %v176, 0
  br i1 %v177, label %b178, label %b179, !prof !0
b178:
  store i64 %v176, ptr %v0
  br label %b2
b180:
  br label %b179
b179:
  br label %b175
b175:
  %v181 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 8, i64 150)
  %v182 = extractvalue {i64, i1} %v181, 0
  %v183 = extractvalue {i64, i1} %v181, 1
  %v184 = xor i1 %v183, -1
  %v185 = icmp sge i64 150, 0
  %v186 = and i1 %v184, %v185
  %v187 = and i1 true, %v186
  %v189 = select i1 %v187, i64 %v182, i64 -1
  %v190 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v188, i64 %v189, ptr null)
  %v191 = icmp eq i64 %v190, 0
  br i1 %v191, label %b192, label %b193, !prof !0
b192:
  %v194 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v194, label %b195, label %b196
b195:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b196
b196:
  store i64 -3, ptr %v0
  br label %b2
b197:
  br label %b193
b193:
  %v198 = inttoptr i64 %v190 to ptr
  %v199 = getelementptr i8, ptr %v198, i64 64
  %v200 = load i64, ptr %v1
  %v201 = sub i64 %v200, 16806
  store i64 %v201, ptr %v1
  %v202 = load i64, ptr %v1
  %v203 = icmp slt i64 %v202, 0
  br i1 %v203, label %b204, label %b205, !prof !0
b204:
  store i64 524288, ptr %v1
  %v206 = call i64 @thalweg_poll(i64 %a0)
  %v207 = icmp slt i64 %v206, 0
  br i1 %v207, label %b208, label %b209
b208:
  store i64 %v206, ptr %v0
  br label %b2
b210:
  br label %b209
b209:
  br label %b205
b205:
  store ptr %v6, ptr %v211
  %v212 = getelementptr i8, ptr %v211, i64 8
  store i64 %v8, ptr %v212
  %v213 = getelementptr i8, ptr %v211, i64 16
  store ptr %v81, ptr %v213
  %v214 = getelementptr i8, ptr %v211, i64 24
  store i64 %v83, ptr %v214
  %v215 = getelementptr i8, ptr %v211, i64 32
  store ptr %v86, ptr %v215
  %v216 = getelementptr i8, ptr %v211, i64 40
  store i64 %v88, ptr %v216
  %v217 = getelementptr i8, ptr %v211, i64 48
  store double %v41, ptr %v217
  %v218 = getelementptr i8, ptr %v211, i64 56
  store ptr %v199, ptr %v218
  %v219 = getelementptr i8, ptr %v211, i64 64
  store i64 %v190, ptr %v219
  %v220 = ptrtoint ptr %v211 to i64
  %v221 = icmp sgt i64 3, 0
  br i1 %v221, label %b222, label %b223
b222:
  %v224 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task2_line32 to i64), i64 %v220, i64 %a0, i64 3, i64 16806, i64 1)
  %v225 = icmp ne i64 %v224, 0
  br i1 %v225, label %b226, label %b227, !prof !0
b226:
  store i64 %v224, ptr %v0
  br label %b2
b228:
  br label %b227
b227:
  br label %b223
b223:
  %v230 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v229, i64 %v189, ptr null)
  %v231 = icmp eq i64 %v230, 0
  br i1 %v231, label %b232, label %b233, !prof !0
b232:
  %v234 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v234, label %b235, label %b236
b235:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b236
b236:
  store i64 -3, ptr %v0
  br label %b2
b237:
  br label %b233
b233:
  %v238 = inttoptr i64 %v230 to ptr
  %v239 = getelementptr i8, ptr %v238, i64 64
  %v240 = load i64, ptr %v1
  %v241 = sub i64 %v240, 15352
  store i64 %v241, ptr %v1
  %v242 = load i64, ptr %v1
  %v243 = icmp slt i64 %v242, 0
  br i1 %v243, label %b244, label %b245, !prof !0
b244:
  store i64 524288, ptr %v1
  %v246 = call i64 @thalweg_poll(i64 %a0)
  %v247 = icmp slt i64 %v246, 0
  br i1 %v247, label %b248, label %b249
b248:
  store i64 %v246, ptr %v0
  br label %b2
b250:
  br label %b249
b249:
  br label %b245
b245:
  store ptr %v6, ptr %v251
  %v252 = getelementptr i8, ptr %v251, i64 8
  store i64 %v8, ptr %v252
  %v253 = getelementptr i8, ptr %v251, i64 16
  store double %v39, ptr %v253
  %v254 = getelementptr i8, ptr %v251, i64 24
  store ptr %v199, ptr %v254
  %v255 = getelementptr i8, ptr %v251, i64 32
  store i64 %v190, ptr %v255
  %v256 = getelementptr i8, ptr %v251, i64 40
  store ptr %v239, ptr %v256
  %v257 = getelementptr i8, ptr %v251, i64 48
  store i64 %v230, ptr %v257
  %v258 = ptrtoint ptr %v251 to i64
  %v259 = icmp sgt i64 38, 0
  br i1 %v259, label %b260, label %b261
b260:
  %v262 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task3_line33 to i64), i64 %v258, i64 %a0, i64 38, i64 15352, i64 1)
  %v263 = icmp ne i64 %v262, 0
  br i1 %v263, label %b264, label %b265, !prof !0
b264:
  store i64 %v262, ptr %v0
  br label %b2
b266:
  br label %b265
b265:
  br label %b261
b261:
  call void @thalweg_retain(i64 %v190)
  %v267 = getelementptr i8, ptr %v3, i64 320
  store i64 %v190, ptr %v267
  %v268 = getelementptr i8, ptr %v3, i64 328
  store ptr %v199, ptr %v268
  %v269 = getelementptr i8, ptr %v3, i64 336
  store i64 150, ptr %v269
  %v270 = getelementptr i8, ptr %v3, i64 344
  store i64 8, ptr %v270
  call void @thalweg_retain(i64 %v230)
  %v271 = getelementptr i8, ptr %v3, i64 352
  store i64 %v230, ptr %v271
  %v272 = getelementptr i8, ptr %v3, i64 360
  store ptr %v239, ptr %v272
  %v273 = getelementptr i8, ptr %v3, i64 368
  store i64 150, ptr %v273
  %v274 = getelementptr i8, ptr %v3, i64 376
  store i64 8, ptr %v274
  store i64 0, ptr %v0
  br label %b2
b275:
  br label %b2
b2:
  %v276 = load i64, ptr %v188
  %v277 = icmp ne i64 %v276, 0
  br i1 %v277, label %b278, label %b279
b278:
  call void @thalweg_release(i64 %v276)
  br label %b279
b279:
  %v280 = load i64, ptr %v229
  %v281 = icmp ne i64 %v280, 0
  br i1 %v281, label %b282, label %b283
b282:
  call void @thalweg_release(i64 %v280)
  br label %b283
b283:
  %v284 = load i64, ptr %v0
  ret i64 %v284
b285:
  unreachable
}
define internal i64 @task1_line31(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v25 = alloca i64
  %v53 = alloca i64
  %v73 = alloca i64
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
  %v12 = load ptr, ptr %v11
  %v13 = getelementptr i8, ptr %v3, i64 40
  %v14 = load i64, ptr %v13
  %v15 = getelementptr i8, ptr %v3, i64 48
  %v16 = load ptr, ptr %v15
  %v17 = getelementptr i8, ptr %v3, i64 56
  %v18 = load i64, ptr %v17
  %v19 = getelementptr i8, ptr %v3, i64 64
  %v20 = load ptr, ptr %v19
  %v21 = getelementptr i8, ptr %v3, i64 72
  %v22 = load i64, ptr %v21
  %v23 = add i64 0, %a2
  %v24 = add i64 0, %a3
  store i64 %v23, ptr %v25
  %v41 = getelementptr i8, ptr %v12, i64 1136
  %v43 = getelementptr i8, ptr %v20, i64 1136
  br label %b26
b26:
  %v28 = load i64, ptr %v25
  %v29 = icmp sge i64 %v28, %v24
  br i1 %v29, label %b27, label %b30
b30:
  %v31 = sub i64 %v28, 0
  %v32 = mul i64 %v28, 8
  %v33 = getelementptr i8, ptr %v8, i64 %v32
  %v34 = load double, ptr %v33, align 1
  %v35 = getelementptr i8, ptr %v16, i64 %v32
  %v36 = load double, ptr %v35, align 1
  %v37 = mul i64 %v28, 1200
  %v38 = getelementptr i8, ptr %v4, i64 %v37
  %v39 = getelementptr i8, ptr %v38, i64 1136
  %v40 = load <8 x double>, ptr %v39, align 1
  %v42 = load <8 x double>, ptr %v41, align 1
  %v44 = load <8 x double>, ptr %v43, align 1
  %v45 = insertelement <1 x double> poison, double %v34, i32 0
  %v46 = shufflevector <1 x double> %v45, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v47 = fmul <8 x double> %v46, %v42
  %v48 = insertelement <1 x double> poison, double %v36, i32 0
  %v49 = shufflevector <1 x double> %v48, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v50 = fmul <8 x double> %v49, %v44
  %v51 = fadd <8 x double> %v47, %v50
  %v52 = fadd <8 x double> %v40, %v51
  store i64 0, ptr %v53
  %v66 = shufflevector <1 x double> %v45, <1 x double> poison, <32 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v68 = shufflevector <1 x double> %v48, <1 x double> poison, <32 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b54
b54:
  %v56 = load i64, ptr %v53
  %v57 = icmp sge i64 %v56, 4
  br i1 %v57, label %b55, label %b58
b58:
  %v59 = mul i64 %v56, 256
  %v60 = getelementptr i8, ptr %v38, i64 %v59
  %v61 = load <32 x double>, ptr %v60, align 1
  %v62 = getelementptr i8, ptr %v12, i64 %v59
  %v63 = load <32 x double>, ptr %v62, align 1
  %v64 = getelementptr i8, ptr %v20, i64 %v59
  %v65 = load <32 x double>, ptr %v64, align 1
  %v67 = fmul <32 x double> %v66, %v63
  %v69 = fmul <32 x double> %v68, %v65
  %v70 = fadd <32 x double> %v67, %v69
  %v71 = fadd <32 x double> %v61, %v70
  store <32 x double> %v71, ptr %v60, align 1
  %v72 = add nsw i64 %v56, 1
  store i64 %v72, ptr %v53
  br label %b54
b55:
  store i64 128, ptr %v73
  br label %b74
b74:
  %v76 = load i64, ptr %v73
  %v77 = icmp sge i64 %v76, 144
  br i1 %v77, label %b75, label %b78
b78:
  %v79 = mul i64 %v76, 8
  %v80 = getelementptr i8, ptr %v38, i64 %v79
  %v81 = load <8 x double>, ptr %v80, align 1
  %v82 = getelementptr i8, ptr %v12, i64 %v79
  %v83 = load <8 x double>, ptr %v82, align 1
  %v84 = getelementptr i8, ptr %v20, i64 %v79
  %v85 = load <8 x double>, ptr %v84, align 1
  %v86 = fmul <8 x double> %v46, %v83
  %v87 = fmul <8 x double> %v49, %v85
  %v88 = fadd <8 x double> %v86, %v87
  %v89 = fadd <8 x double> %v81, %v88
  store <8 x double> %v89, ptr %v80, align 1
  %v90 = add nsw i64 %v76, 8
  store i64 %v90, ptr %v73
  br label %b74
b75:
  store <8 x double> %v52, ptr %v39, align 1
  %v91 = add nsw i64 %v28, 1
  store i64 %v91, ptr %v25
  br label %b26
b27:
  br label %b2
b2:
  %v92 = load i64, ptr %v0
  ret i64 %v92
b93:
  unreachable
}
define internal i64 @task2_line32(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v23 = alloca i64
  %v32 = alloca <64 x double>
  %v33 = alloca i64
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
  %v12 = load ptr, ptr %v11
  %v13 = getelementptr i8, ptr %v3, i64 40
  %v14 = load i64, ptr %v13
  %v15 = getelementptr i8, ptr %v3, i64 48
  %v16 = load double, ptr %v15
  %v17 = getelementptr i8, ptr %v3, i64 56
  %v18 = load ptr, ptr %v17
  %v19 = getelementptr i8, ptr %v3, i64 64
  %v20 = load i64, ptr %v19
  %v21 = add i64 0, %a2
  %v22 = add i64 0, %a3
  store i64 %v21, ptr %v23
  %v56 = insertelement <1 x double> poison, double %v16, i32 0
  %v57 = shufflevector <1 x double> %v56, <1 x double> poison, <64 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b24
b24:
  %v26 = load i64, ptr %v23
  %v27 = icmp sge i64 %v26, %v22
  br i1 %v27, label %b25, label %b28
b28:
  %v29 = sub i64 %v26, 0
  %v30 = mul i64 %v26, 64
  %v31 = call i64 @llvm.smin.i64(i64 86, i64 %v30)
  store <64 x double> splat (double 0x0000000000000000), ptr %v32
  store i64 0, ptr %v33
  %v43 = mul i64 %v31, 8
  %v45 = getelementptr i8, ptr %v4, i64 %v43
  br label %b34
b34:
  %v36 = load i64, ptr %v33
  %v37 = icmp sge i64 %v36, 150
  br i1 %v37, label %b35, label %b38
b38:
  %v39 = load <64 x double>, ptr %v32
  %v40 = mul i64 %v36, 8
  %v41 = getelementptr i8, ptr %v8, i64 %v40
  %v42 = load double, ptr %v41, align 1
  %v44 = mul i64 %v36, 1200
  %v46 = getelementptr i8, ptr %v45, i64 %v44
  %v47 = load <64 x double>, ptr %v46, align 1
  %v48 = insertelement <1 x double> poison, double %v42, i32 0
  %v49 = shufflevector <1 x double> %v48, <1 x double> poison, <64 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v50 = call <64 x double> @llvm.fma.v64f64(<64 x double> %v49, <64 x double> %v47, <64 x double> %v39)
  store <64 x double> %v50, ptr %v32
  %v51 = add nsw i64 %v36, 1
  store i64 %v51, ptr %v33
  br label %b34
b35:
  %v52 = load <64 x double>, ptr %v32
  %v53 = getelementptr i8, ptr %v12, i64 %v43
  %v54 = load <64 x double>, ptr %v53, align 1
  %v55 = getelementptr i8, ptr %v18, i64 %v43
  %v58 = fmul <64 x double> %v57, %v52
  %v59 = fadd <64 x double> %v58, %v54
  store <64 x double> %v59, ptr %v55, align 1
  %v60 = add nsw i64 %v26, 1
  store i64 %v60, ptr %v23
  br label %b24
b25:
  br label %b2
b2:
  %v61 = load i64, ptr %v0
  ret i64 %v61
b62:
  unreachable
}
define internal i64 @task3_line33(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v19 = alloca i64
  %v26 = alloca <8 x double>
  %v27 = alloca <8 x double>
  %v28 = alloca <8 x double>
  %v29 = alloca <8 x double>
  %v30 = alloca <8 x double>
  %v31 = alloca <8 x double>
  %v32 = alloca <8 x double>
  %v33 = alloca <8 x double>
  %v34 = alloca <8 x double>
  %v35 = alloca <8 x double>
  %v36 = alloca <8 x double>
  %v37 = alloca <8 x double>
  %v38 = alloca <8 x double>
  %v39 = alloca <8 x double>
  %v40 = alloca <8 x double>
  %v41 = alloca <8 x double>
  %v42 = alloca i64
  %v121 = alloca <8 x double>
  %v122 = alloca <8 x double>
  %v123 = alloca <8 x double>
  %v124 = alloca <8 x double>
  %v125 = alloca <8 x double>
  %v126 = alloca <8 x double>
  %v127 = alloca <8 x double>
  %v128 = alloca <8 x double>
  %v129 = alloca <8 x double>
  %v130 = alloca <8 x double>
  %v131 = alloca <8 x double>
  %v132 = alloca <8 x double>
  %v133 = alloca <8 x double>
  %v134 = alloca <8 x double>
  %v135 = alloca <8 x double>
  %v136 = alloca <8 x double>
  %v137 = alloca i64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = load ptr, ptr %v3
  %v5 = getelementptr i8, ptr %v3, i64 8
  %v6 = load i64, ptr %v5
  %v7 = getelementptr i8, ptr %v3, i64 16
  %v8 = load double, ptr %v7
  %v9 = getelementptr i8, ptr %v3, i64 24
  %v10 = load ptr, ptr %v9
  %v11 = getelementptr i8, ptr %v3, i64 32
  %v12 = load i64, ptr %v11
  %v13 = getelementptr i8, ptr %v3, i64 40
  %v14 = load ptr, ptr %v13
  %v15 = getelementptr i8, ptr %v3, i64 48
  %v16 = load i64, ptr %v15
  %v17 = add i64 0, %a2
  %v18 = add i64 0, %a3
  store i64 %v17, ptr %v19
  %v159 = trunc <8 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7> to <8 x i32>
  br label %b20
b20:
  %v22 = load i64, ptr %v19
  %v23 = icmp sge i64 %v22, %v18
  br i1 %v23, label %b21, label %b24
b24:
  %v25 = sub i64 %v22, 0
  store <8 x double> splat (double 0x0000000000000000), ptr %v26
  store <8 x double> splat (double 0x0000000000000000), ptr %v27
  store <8 x double> splat (double 0x0000000000000000), ptr %v28
  store <8 x double> splat (double 0x0000000000000000), ptr %v29
  store <8 x double> splat (double 0x0000000000000000), ptr %v30
  store <8 x double> splat (double 0x0000000000000000), ptr %v31
  store <8 x double> splat (double 0x0000000000000000), ptr %v32
  store <8 x double> splat (double 0x0000000000000000), ptr %v33
  store <8 x double> splat (double 0x0000000000000000), ptr %v34
  store <8 x double> splat (double 0x0000000000000000), ptr %v35
  store <8 x double> splat (double 0x0000000000000000), ptr %v36
  store <8 x double> splat (double 0x0000000000000000), ptr %v37
  store <8 x double> splat (double 0x0000000000000000), ptr %v38
  store <8 x double> splat (double 0x0000000000000000), ptr %v39
  store <8 x double> splat (double 0x0000000000000000), ptr %v40
  store <8 x double> splat (double 0x0000000000000000), ptr %v41
  store i64 0, ptr %v42
  %v64 = mul i64 %v22, 4800
  %v66 = getelementptr i8, ptr %v4, i64 %v64
  %v73 = mul i64 %v22, 4
  %v74 = add i64 %v73, 2
  %v75 = call i64 @llvm.smin.i64(i64 %v74, i64 149)
  %v76 = mul i64 %v75, 1200
  %v77 = getelementptr i8, ptr %v4, i64 %v76
  %v80 = add i64 %v73, 3
  %v81 = call i64 @llvm.smin.i64(i64 %v80, i64 149)
  %v82 = mul i64 %v81, 1200
  %v83 = getelementptr i8, ptr %v4, i64 %v82
  br label %b43
b43:
  %v45 = load i64, ptr %v42
  %v46 = icmp sge i64 %v45, 144
  br i1 %v46, label %b44, label %b47
b47:
  %v48 = load <8 x double>, ptr %v26
  %v49 = load <8 x double>, ptr %v27
  %v50 = load <8 x double>, ptr %v28
  %v51 = load <8 x double>, ptr %v29
  %v52 = load <8 x double>, ptr %v30
  %v53 = load <8 x double>, ptr %v31
  %v54 = load <8 x double>, ptr %v32
  %v55 = load <8 x double>, ptr %v33
  %v56 = load <8 x double>, ptr %v34
  %v57 = load <8 x double>, ptr %v35
  %v58 = load <8 x double>, ptr %v36
  %v59 = load <8 x double>, ptr %v37
  %v60 = load <8 x double>, ptr %v38
  %v61 = load <8 x double>, ptr %v39
  %v62 = load <8 x double>, ptr %v40
  %v63 = load <8 x double>, ptr %v41
  %v65 = mul i64 %v45, 8
  %v67 = getelementptr i8, ptr %v66, i64 %v65
  %v68 = load <16 x double>, ptr %v67, align 1
  %v69 = getelementptr i8, ptr %v10, i64 %v65
  %v70 = load <16 x double>, ptr %v69, align 1
  %v71 = getelementptr i8, ptr %v67, i64 1200
  %v72 = load <16 x double>, ptr %v71, align 1
  %v78 = getelementptr i8, ptr %v77, i64 %v65
  %v79 = load <16 x double>, ptr %v78, align 1
  %v84 = getelementptr i8, ptr %v83, i64 %v65
  %v85 = load <16 x double>, ptr %v84, align 1
  store <8 x double> %v50, ptr %v26
  store <8 x double> %v51, ptr %v27
  %v86 = shufflevector <16 x double> %v68, <16 x double> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v87 = shufflevector <16 x double> %v70, <16 x double> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v88 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v86, <8 x double> %v87, <8 x double> %v48)
  store <8 x double> %v88, ptr %v28
  %v89 = shufflevector <16 x double> %v68, <16 x double> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v90 = shufflevector <16 x double> %v70, <16 x double> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v91 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v89, <8 x double> %v90, <8 x double> %v49)
  store <8 x double> %v91, ptr %v29
  store <8 x double> %v54, ptr %v30
  store <8 x double> %v55, ptr %v31
  %v92 = shufflevector <16 x double> %v72, <16 x double> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v93 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v92, <8 x double> %v87, <8 x double> %v52)
  store <8 x double> %v93, ptr %v32
  %v94 = shufflevector <16 x double> %v72, <16 x double> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v95 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v94, <8 x double> %v90, <8 x double> %v53)
  store <8 x double> %v95, ptr %v33
  store <8 x double> %v58, ptr %v34
  store <8 x double> %v59, ptr %v35
  %v96 = shufflevector <16 x double> %v79, <16 x double> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v97 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v96, <8 x double> %v87, <8 x double> %v56)
  store <8 x double> %v97, ptr %v36
  %v98 = shufflevector <16 x double> %v79, <16 x double> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v99 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v98, <8 x double> %v90, <8 x double> %v57)
  store <8 x double> %v99, ptr %v37
  store <8 x double> %v62, ptr %v38
  store <8 x double> %v63, ptr %v39
  %v100 = shufflevector <16 x double> %v85, <16 x double> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v101 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v100, <8 x double> %v87, <8 x double> %v60)
  store <8 x double> %v101, ptr %v40
  %v102 = shufflevector <16 x double> %v85, <16 x double> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v103 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v102, <8 x double> %v90, <8 x double> %v61)
  store <8 x double> %v103, ptr %v41
  %v104 = add nsw i64 %v45, 16
  store i64 %v104, ptr %v42
  br label %b43
b44:
  %v105 = load <8 x double>, ptr %v26
  %v106 = load <8 x double>, ptr %v27
  %v107 = load <8 x double>, ptr %v28
  %v108 = load <8 x double>, ptr %v29
  %v109 = load <8 x double>, ptr %v30
  %v110 = load <8 x double>, ptr %v31
  %v111 = load <8 x double>, ptr %v32
  %v112 = load <8 x double>, ptr %v33
  %v113 = load <8 x double>, ptr %v34
  %v114 = load <8 x double>, ptr %v35
  %v115 = load <8 x double>, ptr %v36
  %v116 = load <8 x double>, ptr %v37
  %v117 = load <8 x double>, ptr %v38
  %v118 = load <8 x double>, ptr %v39
  %v119 = load <8 x double>, ptr %v40
  %v120 = load <8 x double>, ptr %v41
  store <8 x double> %v105, ptr %v121
  store <8 x double> %v106, ptr %v122
  store <8 x double> %v107, ptr %v123
  store <8 x double> %v108, ptr %v124
  store <8 x double> %v109, ptr %v125
  store <8 x double> %v110, ptr %v126
  store <8 x double> %v111, ptr %v127
  store <8 x double> %v112, ptr %v128
  store <8 x double> %v113, ptr %v129
  store <8 x double> %v114, ptr %v130
  store <8 x double> %v115, ptr %v131
  store <8 x double> %v116, ptr %v132
  store <8 x double> %v117, ptr %v133
  store <8 x double> %v118, ptr %v134
  store <8 x double> %v119, ptr %v135
  store <8 x double> %v120, ptr %v136
  store i64 144, ptr %v137
  br label %b138
b138:
  %v140 = load i64, ptr %v137
  %v141 = icmp sge i64 %v140, 150
  br i1 %v141, label %b139, label %b142
b142:
  %v143 = load <8 x double>, ptr %v121
  %v144 = load <8 x double>, ptr %v122
  %v145 = load <8 x double>, ptr %v123
  %v146 = load <8 x double>, ptr %v124
  %v147 = load <8 x double>, ptr %v125
  %v148 = load <8 x double>, ptr %v126
  %v149 = load <8 x double>, ptr %v127
  %v150 = load <8 x double>, ptr %v128
  %v151 = load <8 x double>, ptr %v129
  %v152 = load <8 x double>, ptr %v130
  %v153 = load <8 x double>, ptr %v131
  %v154 = load <8 x double>, ptr %v132
  %v155 = load <8 x double>, ptr %v133
  %v156 = load <8 x double>, ptr %v134
  %v157 = load <8 x double>, ptr %v135
  %v158 = load <8 x double>, ptr %v136
  %v160 = mul i64 %v140, -1
  %v161 = add i64 %v160, 150
  %v162 = call i64 @llvm.smin.i64(i64 8, i64 %v161)
  %v163 = trunc i64 %v162 to i32
  %v164 = insertelement <1 x i32> poison, i32 %v163, i32 0
  %v165 = shufflevector <1 x i32> %v164, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v166 = icmp slt <8 x i32> %v159, %v165
  %v167 = mul i64 %v140, 8
  %v168 = getelementptr i8, ptr %v66, i64 %v167
  %v169 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v168, i32 1, <8 x i1> %v166, <8 x double> zeroinitializer)
  %v170 = getelementptr i8, ptr %v10, i64 %v167
  %v171 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v170, i32 1, <8 x i1> %v166, <8 x double> zeroinitializer)
  %v172 = getelementptr i8, ptr %v168, i64 1200
  %v173 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v172, i32 1, <8 x i1> %v166, <8 x double> zeroinitializer)
  %v174 = getelementptr i8, ptr %v77, i64 %v167
  %v175 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v174, i32 1, <8 x i1> %v166, <8 x double> zeroinitializer)
  %v176 = getelementptr i8, ptr %v83, i64 %v167
  %v177 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v176, i32 1, <8 x i1> %v166, <8 x double> zeroinitializer)
  store <8 x double> %v144, ptr %v121
  store <8 x double> %v145, ptr %v122
  store <8 x double> %v146, ptr %v123
  %v178 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v169, <8 x double> %v171, <8 x double> %v143)
  %v179 = select <8 x i1> %v166, <8 x double> %v178, <8 x double> %v143
  store <8 x double> %v179, ptr %v124
  store <8 x double> %v148, ptr %v125
  store <8 x double> %v149, ptr %v126
  store <8 x double> %v150, ptr %v127
  %v180 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v173, <8 x double> %v171, <8 x double> %v147)
  %v181 = select <8 x i1> %v166, <8 x double> %v180, <8 x double> %v147
  store <8 x double> %v181, ptr %v128
  store <8 x double> %v152, ptr %v129
  store <8 x double> %v153, ptr %v130
  store <8 x double> %v154, ptr %v131
  %v182 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v175, <8 x double> %v171, <8 x double> %v151)
  %v183 = select <8 x i1> %v166, <8 x double> %v182, <8 x double> %v151
  store <8 x double> %v183, ptr %v132
  store <8 x double> %v156, ptr %v133
  store <8 x double> %v157, ptr %v134
  store <8 x double> %v158, ptr %v135
  %v184 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v177, <8 x double> %v171, <8 x double> %v155)
  %v185 = select <8 x i1> %v166, <8 x double> %v184, <8 x double> %v155
  store <8 x double> %v185, ptr %v136
  %v186 = add nsw i64 %v140, 8
  store i64 %v186, ptr %v137
  br label %b138
b139:
  %v187 = load <8 x double>, ptr %v121
  %v188 = load <8 x double>, ptr %v122
  %v189 = load <8 x double>, ptr %v123
  %v190 = load <8 x double>, ptr %v124
  %v191 = load <8 x double>, ptr %v125
  %v192 = load <8 x double>, ptr %v126
  %v193 = load <8 x double>, ptr %v127
  %v194 = load <8 x double>, ptr %v128
  %v195 = load <8 x double>, ptr %v129
  %v196 = load <8 x double>, ptr %v130
  %v197 = load <8 x double>, ptr %v131
  %v198 = load <8 x double>, ptr %v132
  %v199 = load <8 x double>, ptr %v133
  %v200 = load <8 x double>, ptr %v134
  %v201 = load <8 x double>, ptr %v135
  %v202 = load <8 x double>, ptr %v136
  %v203 = fadd <8 x double> %v187, %v189
  %v204 = fadd <8 x double> %v188, %v190
  %v205 = fadd <8 x double> %v203, %v204
  %v206 = shufflevector <8 x double> %v205, <8 x double> poison, <8 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6>
  %v207 = fadd <8 x double> %v205, %v206
  %v208 = shufflevector <8 x double> %v207, <8 x double> poison, <8 x i32> <i32 2, i32 3, i32 0, i32 1, i32 6, i32 7, i32 4, i32 5>
  %v209 = fadd <8 x double> %v207, %v208
  %v210 = shufflevector <8 x double> %v209, <8 x double> poison, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2, i32 3>
  %v211 = fadd <8 x double> %v209, %v210
  %v212 = extractelement <8 x double> %v211, i32 0
  %v213 = fadd <8 x double> %v191, %v193
  %v214 = fadd <8 x double> %v192, %v194
  %v215 = fadd <8 x double> %v213, %v214
  %v216 = shufflevector <8 x double> %v215, <8 x double> poison, <8 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6>
  %v217 = fadd <8 x double> %v215, %v216
  %v218 = shufflevector <8 x double> %v217, <8 x double> poison, <8 x i32> <i32 2, i32 3, i32 0, i32 1, i32 6, i32 7, i32 4, i32 5>
  %v219 = fadd <8 x double> %v217, %v218
  %v220 = shufflevector <8 x double> %v219, <8 x double> poison, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2, i32 3>
  %v221 = fadd <8 x double> %v219, %v220
  %v222 = extractelement <8 x double> %v221, i32 0
  %v223 = fadd <8 x double> %v195, %v197
  %v224 = fadd <8 x double> %v196, %v198
  %v225 = fadd <8 x double> %v223, %v224
  %v226 = shufflevector <8 x double> %v225, <8 x double> poison, <8 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6>
  %v227 = fadd <8 x double> %v225, %v226
  %v228 = shufflevector <8 x double> %v227, <8 x double> poison, <8 x i32> <i32 2, i32 3, i32 0, i32 1, i32 6, i32 7, i32 4, i32 5>
  %v229 = fadd <8 x double> %v227, %v228
  %v230 = shufflevector <8 x double> %v229, <8 x double> poison, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2, i32 3>
  %v231 = fadd <8 x double> %v229, %v230
  %v232 = extractelement <8 x double> %v231, i32 0
  %v233 = fadd <8 x double> %v199, %v201
  %v234 = fadd <8 x double> %v200, %v202
  %v235 = fadd <8 x double> %v233, %v234
  %v236 = shufflevector <8 x double> %v235, <8 x double> poison, <8 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6>
  %v237 = fadd <8 x double> %v235, %v236
  %v238 = shufflevector <8 x double> %v237, <8 x double> poison, <8 x i32> <i32 2, i32 3, i32 0, i32 1, i32 6, i32 7, i32 4, i32 5>
  %v239 = fadd <8 x double> %v237, %v238
  %v240 = shufflevector <8 x double> %v239, <8 x double> poison, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2, i32 3>
  %v241 = fadd <8 x double> %v239, %v240
  %v242 = extractelement <8 x double> %v241, i32 0
  %v243 = fmul double %v8, %v212
  %v244 = fmul double %v8, %v222
  %v245 = fmul double %v8, %v232
  %v246 = fmul double %v8, %v242
  %v247 = mul i64 %v22, 32
  %v248 = getelementptr i8, ptr %v14, i64 %v247
  store double %v243, ptr %v248, align 1
  %v249 = getelementptr i8, ptr %v248, i64 8
  store double %v244, ptr %v249, align 1
  %v250 = mul i64 %v75, 8
  %v251 = getelementptr i8, ptr %v14, i64 %v250
  store double %v245, ptr %v251, align 1
  %v252 = mul i64 %v81, 8
  %v253 = getelementptr i8, ptr %v14, i64 %v252
  store double %v246, ptr %v253, align 1
  %v254 = add nsw i64 %v22, 1
  store i64 %v254, ptr %v19
  br label %b20
b21:
  br label %b2
b2:
  %v255 = load i64, ptr %v0
  ret i64 %v255
b256:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
