declare {i64, i1} @llvm.umul.with.overflow.i64(i64, i64)
@thalweg_memory = external global i64
declare i64 @thalweg_acquire(i64, ptr, i64, ptr)
declare i1 @thalweg_claim(i64, i64)
declare i64 @thalweg_poll(i64)
declare i64 @llvm.smin.i64(i64, i64)
declare <64 x double> @llvm.fma.v64f64(<64 x double>, <64 x double>, <64 x double>)
declare i64 @thalweg_fork(i64, i64, i64, i64, i64, i64)
declare <8 x double> @llvm.fma.v8f64(<8 x double>, <8 x double>, <8 x double>)
declare void @thalweg_retain(i64)
declare void @thalweg_release(i64)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v126 = alloca i1
  %v139 = alloca i64
  store i64 0, ptr %v139
  %v162 = alloca [11 x i64], align 64
  %v189 = alloca i64
  store i64 0, ptr %v189
  %v212 = alloca [11 x i64], align 64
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
  %v38 = getelementptr i8, ptr %v3, i64 152
  %v39 = load i64, ptr %v38
  %v40 = inttoptr i64 %v39 to ptr
  %v41 = getelementptr i8, ptr %v3, i64 144
  %v42 = load i64, ptr %v41
  %v43 = add i64 %a0, 144
  %v44 = inttoptr i64 %v43 to ptr
  %v45 = getelementptr i8, ptr %v44, i64 16
  %v46 = load i64, ptr %v45
  %v47 = getelementptr i8, ptr %v44, i64 24
  %v48 = load i64, ptr %v47
  %v49 = inttoptr i64 %v46 to ptr
  %v50 = load i64, ptr %v49
  %v51 = inttoptr i64 %v48 to ptr
  %v52 = load i64, ptr %v51
  %v53 = getelementptr i8, ptr %v3, i64 184
  %v54 = load i64, ptr %v53
  %v55 = inttoptr i64 %v54 to ptr
  %v56 = getelementptr i8, ptr %v3, i64 176
  %v57 = load i64, ptr %v56
  %v58 = add i64 %a0, 176
  %v59 = inttoptr i64 %v58 to ptr
  %v60 = getelementptr i8, ptr %v59, i64 16
  %v61 = load i64, ptr %v60
  %v62 = getelementptr i8, ptr %v59, i64 24
  %v63 = load i64, ptr %v62
  %v64 = inttoptr i64 %v61 to ptr
  %v65 = load i64, ptr %v64
  %v66 = inttoptr i64 %v63 to ptr
  %v67 = load i64, ptr %v66
  %v68 = getelementptr i8, ptr %v3, i64 216
  %v69 = load i64, ptr %v68
  %v70 = inttoptr i64 %v69 to ptr
  %v71 = getelementptr i8, ptr %v3, i64 208
  %v72 = load i64, ptr %v71
  %v73 = add i64 %a0, 208
  %v74 = inttoptr i64 %v73 to ptr
  %v75 = getelementptr i8, ptr %v74, i64 16
  %v76 = load i64, ptr %v75
  %v77 = getelementptr i8, ptr %v74, i64 24
  %v78 = load i64, ptr %v77
  %v79 = inttoptr i64 %v76 to ptr
  %v80 = load i64, ptr %v79
  %v81 = inttoptr i64 %v78 to ptr
  %v82 = load i64, ptr %v81
  %v83 = getelementptr i8, ptr %v3, i64 240
  %v84 = load double, ptr %v83
  %v85 = icmp eq i64 %v16, 150
  %v86 = and i1 true, %v85
  %v87 = icmp eq i64 %v18, 1600
  %v88 = icmp slt i64 150, 2
  %v89 = or i1 %v87, %v88
  %v90 = icmp eq i64 30000, 0
  %v91 = or i1 %v89, %v90
  %v92 = and i1 %v86, %v91
  %v93 = icmp eq i64 %v20, 200
  %v94 = and i1 %v92, %v93
  %v95 = icmp eq i64 %v22, 8
  %v96 = icmp slt i64 200, 2
  %v97 = or i1 %v95, %v96
  %v98 = or i1 %v97, %v90
  %v99 = and i1 %v94, %v98
  %v100 = icmp eq i64 %v35, 200
  %v101 = and i1 %v99, %v100
  %v102 = icmp eq i64 %v37, 8
  %v103 = or i1 %v102, %v96
  %v104 = icmp eq i64 200, 0
  %v105 = or i1 %v103, %v104
  %v106 = and i1 %v101, %v105
  %v107 = icmp eq i64 %v50, 150
  %v108 = and i1 %v106, %v107
  %v109 = icmp eq i64 %v52, 8
  %v110 = or i1 %v109, %v88
  %v111 = icmp eq i64 150, 0
  %v112 = or i1 %v110, %v111
  %v113 = and i1 %v108, %v112
  %v114 = icmp eq i64 %v65, 200
  %v115 = and i1 %v113, %v114
  %v116 = icmp eq i64 %v67, 8
  %v117 = or i1 %v116, %v96
  %v118 = or i1 %v117, %v104
  %v119 = and i1 %v115, %v118
  %v120 = icmp eq i64 %v80, 150
  %v121 = and i1 %v119, %v120
  %v122 = icmp eq i64 %v82, 8
  %v123 = or i1 %v122, %v88
  %v124 = or i1 %v123, %v111
  %v125 = and i1 %v121, %v124
  store i1 %v125, ptr %v126
  %v127 = load i1, ptr %v126
  %v128 = xor i1 %v127, -1
  br i1 %v128, label %b129, label %b130, !prof !0
b129:
  ret i64 -1
b131:
  br label %b130
b130:
  %v132 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 8, i64 200)
  %v133 = extractvalue {i64, i1} %v132, 0
  %v134 = extractvalue {i64, i1} %v132, 1
  %v135 = xor i1 %v134, -1
  %v136 = icmp sge i64 200, 0
  %v137 = and i1 %v135, %v136
  %v138 = and i1 true, %v137
  %v140 = select i1 %v138, i64 %v133, i64 -1
  %v141 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v139, i64 %v140, ptr null)
  %v142 = icmp eq i64 %v141, 0
  br i1 %v142, label %b143, label %b144, !prof !0
b143:
  %v145 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v145, label %b146, label %b147
b146:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b147
b147:
  store i64 -3, ptr %v0
  br label %b2
b148:
  br label %b144
b144:
  %v149 = inttoptr i64 %v141 to ptr
  %v150 = getelementptr i8, ptr %v149, i64 64
  %v151 = load i64, ptr %v1
  %v152 = sub i64 %v151, 22612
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
  store ptr %v40, ptr %v166
  %v167 = getelementptr i8, ptr %v162, i64 40
  store i64 %v42, ptr %v167
  %v168 = getelementptr i8, ptr %v162, i64 48
  store ptr %v55, ptr %v168
  %v169 = getelementptr i8, ptr %v162, i64 56
  store i64 %v57, ptr %v169
  %v170 = getelementptr i8, ptr %v162, i64 64
  store double %v84, ptr %v170
  %v171 = getelementptr i8, ptr %v162, i64 72
  store ptr %v150, ptr %v171
  %v172 = getelementptr i8, ptr %v162, i64 80
  store i64 %v141, ptr %v172
  %v173 = ptrtoint ptr %v162 to i64
  %v174 = icmp sgt i64 4, 0
  br i1 %v174, label %b175, label %b176
b175:
  %v177 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task1_line86 to i64), i64 %v173, i64 %a0, i64 4, i64 22612, i64 1)
  %v178 = icmp ne i64 %v177, 0
  br i1 %v178, label %b179, label %b180, !prof !0
b179:
  store i64 %v177, ptr %v0
  br label %b2
b181:
  br label %b180
b180:
  br label %b176
b176:
  %v182 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 8, i64 150)
  %v183 = extractvalue {i64, i1} %v182, 0
  %v184 = extractvalue {i64, i1} %v182, 1
  %v185 = xor i1 %v184, -1
  %v186 = icmp sge i64 150, 0
  %v187 = and i1 %v185, %v186
  %v188 = and i1 true, %v187
  %v190 = select i1 %v188, i64 %v183, i64 -1
  %v191 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v189, i64 %v190, ptr null)
  %v192 = icmp eq i64 %v191, 0
  br i1 %v192, label %b193, label %b194, !prof !0
b193:
  %v195 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v195, label %b196, label %b197
b196:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b197
b197:
  store i64 -3, ptr %v0
  br label %b2
b198:
  br label %b194
b194:
  %v199 = inttoptr i64 %v191 to ptr
  %v200 = getelementptr i8, ptr %v199, i64 64
  %v201 = load i64, ptr %v1
  %v202 = sub i64 %v201, 22116
  store i64 %v202, ptr %v1
  %v203 = load i64, ptr %v1
  %v204 = icmp slt i64 %v203, 0
  br i1 %v204, label %b205, label %b206, !prof !0
b205:
  store i64 524288, ptr %v1
  %v207 = call i64 @thalweg_poll(i64 %a0)
  %v208 = icmp slt i64 %v207, 0
  br i1 %v208, label %b209, label %b210
b209:
  store i64 %v207, ptr %v0
  br label %b2
b211:
  br label %b210
b210:
  br label %b206
b206:
  store ptr %v6, ptr %v212
  %v213 = getelementptr i8, ptr %v212, i64 8
  store i64 %v8, ptr %v213
  %v214 = getelementptr i8, ptr %v212, i64 16
  store ptr %v25, ptr %v214
  %v215 = getelementptr i8, ptr %v212, i64 24
  store i64 %v27, ptr %v215
  %v216 = getelementptr i8, ptr %v212, i64 32
  store ptr %v40, ptr %v216
  %v217 = getelementptr i8, ptr %v212, i64 40
  store i64 %v42, ptr %v217
  %v218 = getelementptr i8, ptr %v212, i64 48
  store ptr %v70, ptr %v218
  %v219 = getelementptr i8, ptr %v212, i64 56
  store i64 %v72, ptr %v219
  %v220 = getelementptr i8, ptr %v212, i64 64
  store double %v84, ptr %v220
  %v221 = getelementptr i8, ptr %v212, i64 72
  store ptr %v200, ptr %v221
  %v222 = getelementptr i8, ptr %v212, i64 80
  store i64 %v191, ptr %v222
  %v223 = ptrtoint ptr %v212 to i64
  %v224 = icmp sgt i64 38, 0
  br i1 %v224, label %b225, label %b226
b225:
  %v227 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task2_line86 to i64), i64 %v223, i64 %a0, i64 38, i64 22116, i64 1)
  %v228 = icmp ne i64 %v227, 0
  br i1 %v228, label %b229, label %b230, !prof !0
b229:
  store i64 %v227, ptr %v0
  br label %b2
b231:
  br label %b230
b230:
  br label %b226
b226:
  call void @thalweg_retain(i64 %v141)
  %v232 = getelementptr i8, ptr %v3, i64 248
  store i64 %v141, ptr %v232
  %v233 = getelementptr i8, ptr %v3, i64 256
  store ptr %v150, ptr %v233
  %v234 = getelementptr i8, ptr %v3, i64 264
  store i64 200, ptr %v234
  %v235 = getelementptr i8, ptr %v3, i64 272
  store i64 8, ptr %v235
  call void @thalweg_retain(i64 %v191)
  %v236 = getelementptr i8, ptr %v3, i64 280
  store i64 %v191, ptr %v236
  %v237 = getelementptr i8, ptr %v3, i64 288
  store ptr %v200, ptr %v237
  %v238 = getelementptr i8, ptr %v3, i64 296
  store i64 150, ptr %v238
  %v239 = getelementptr i8, ptr %v3, i64 304
  store i64 8, ptr %v239
  store i64 0, ptr %v0
  br label %b2
b240:
  br label %b2
b2:
  %v241 = load i64, ptr %v139
  %v242 = icmp ne i64 %v241, 0
  br i1 %v242, label %b243, label %b244
b243:
  call void @thalweg_release(i64 %v241)
  br label %b244
b244:
  %v245 = load i64, ptr %v189
  %v246 = icmp ne i64 %v245, 0
  br i1 %v246, label %b247, label %b248
b247:
  call void @thalweg_release(i64 %v245)
  br label %b248
b248:
  %v249 = load i64, ptr %v0
  ret i64 %v249
b250:
  unreachable
}
define internal i64 @task1_line86(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v27 = alloca i64
  %v36 = alloca <64 x double>
  %v37 = alloca i64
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
  %v20 = load double, ptr %v19
  %v21 = getelementptr i8, ptr %v3, i64 72
  %v22 = load ptr, ptr %v21
  %v23 = getelementptr i8, ptr %v3, i64 80
  %v24 = load i64, ptr %v23
  %v25 = add i64 0, %a2
  %v26 = add i64 0, %a3
  store i64 %v25, ptr %v27
  %v62 = insertelement <1 x double> poison, double %v20, i32 0
  %v63 = shufflevector <1 x double> %v62, <1 x double> poison, <64 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b28
b28:
  %v30 = load i64, ptr %v27
  %v31 = icmp sge i64 %v30, %v26
  br i1 %v31, label %b29, label %b32
b32:
  %v33 = sub i64 %v30, 0
  %v34 = mul i64 %v30, 64
  %v35 = call i64 @llvm.smin.i64(i64 136, i64 %v34)
  store <64 x double> splat (double 0x0000000000000000), ptr %v36
  store i64 0, ptr %v37
  %v44 = mul i64 %v35, 8
  %v46 = getelementptr i8, ptr %v4, i64 %v44
  br label %b38
b38:
  %v40 = load i64, ptr %v37
  %v41 = icmp sge i64 %v40, 150
  br i1 %v41, label %b39, label %b42
b42:
  %v43 = load <64 x double>, ptr %v36
  %v45 = mul i64 %v40, 1600
  %v47 = getelementptr i8, ptr %v46, i64 %v45
  %v48 = load <64 x double>, ptr %v47, align 1
  %v49 = mul i64 %v40, 8
  %v50 = getelementptr i8, ptr %v12, i64 %v49
  %v51 = load double, ptr %v50, align 1
  %v52 = insertelement <1 x double> poison, double %v51, i32 0
  %v53 = shufflevector <1 x double> %v52, <1 x double> poison, <64 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v54 = call <64 x double> @llvm.fma.v64f64(<64 x double> %v48, <64 x double> %v53, <64 x double> %v43)
  store <64 x double> %v54, ptr %v36
  %v55 = add nsw i64 %v40, 1
  store i64 %v55, ptr %v37
  br label %b38
b39:
  %v56 = load <64 x double>, ptr %v36
  %v57 = getelementptr i8, ptr %v8, i64 %v44
  %v58 = load <64 x double>, ptr %v57, align 1
  %v59 = getelementptr i8, ptr %v16, i64 %v44
  %v60 = load <64 x double>, ptr %v59, align 1
  %v61 = getelementptr i8, ptr %v22, i64 %v44
  %v64 = fadd <64 x double> %v60, %v56
  %v65 = fmul <64 x double> %v63, %v64
  %v66 = fsub <64 x double> %v58, %v65
  %v67 = fcmp ogt <64 x double> splat (double 0x0000000000000000), %v66
  %v68 = select <64 x i1> %v67, <64 x double> splat (double 0x0000000000000000), <64 x double> %v66
  store <64 x double> %v68, ptr %v61, align 1
  %v69 = add nsw i64 %v30, 1
  store i64 %v69, ptr %v27
  br label %b28
b29:
  br label %b2
b2:
  %v70 = load i64, ptr %v0
  ret i64 %v70
b71:
  unreachable
}
define internal i64 @task2_line86(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v27 = alloca i64
  %v34 = alloca <8 x double>
  %v35 = alloca <8 x double>
  %v36 = alloca <8 x double>
  %v37 = alloca <8 x double>
  %v38 = alloca <8 x double>
  %v39 = alloca <8 x double>
  %v40 = alloca <8 x double>
  %v41 = alloca <8 x double>
  %v42 = alloca <8 x double>
  %v43 = alloca <8 x double>
  %v44 = alloca <8 x double>
  %v45 = alloca <8 x double>
  %v46 = alloca <8 x double>
  %v47 = alloca <8 x double>
  %v48 = alloca <8 x double>
  %v49 = alloca <8 x double>
  %v50 = alloca i64
  %v129 = alloca <8 x double>
  %v130 = alloca <8 x double>
  %v131 = alloca <8 x double>
  %v132 = alloca <8 x double>
  %v133 = alloca <8 x double>
  %v134 = alloca <8 x double>
  %v135 = alloca <8 x double>
  %v136 = alloca <8 x double>
  %v137 = alloca <8 x double>
  %v138 = alloca <8 x double>
  %v139 = alloca <8 x double>
  %v140 = alloca <8 x double>
  %v141 = alloca <8 x double>
  %v142 = alloca <8 x double>
  %v143 = alloca <8 x double>
  %v144 = alloca <8 x double>
  %v145 = alloca i64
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
  %v20 = load double, ptr %v19
  %v21 = getelementptr i8, ptr %v3, i64 72
  %v22 = load ptr, ptr %v21
  %v23 = getelementptr i8, ptr %v3, i64 80
  %v24 = load i64, ptr %v23
  %v25 = add i64 0, %a2
  %v26 = add i64 0, %a3
  store i64 %v25, ptr %v27
  br label %b28
b28:
  %v30 = load i64, ptr %v27
  %v31 = icmp sge i64 %v30, %v26
  br i1 %v31, label %b29, label %b32
b32:
  %v33 = sub i64 %v30, 0
  store <8 x double> splat (double 0x0000000000000000), ptr %v34
  store <8 x double> splat (double 0x0000000000000000), ptr %v35
  store <8 x double> splat (double 0x0000000000000000), ptr %v36
  store <8 x double> splat (double 0x0000000000000000), ptr %v37
  store <8 x double> splat (double 0x0000000000000000), ptr %v38
  store <8 x double> splat (double 0x0000000000000000), ptr %v39
  store <8 x double> splat (double 0x0000000000000000), ptr %v40
  store <8 x double> splat (double 0x0000000000000000), ptr %v41
  store <8 x double> splat (double 0x0000000000000000), ptr %v42
  store <8 x double> splat (double 0x0000000000000000), ptr %v43
  store <8 x double> splat (double 0x0000000000000000), ptr %v44
  store <8 x double> splat (double 0x0000000000000000), ptr %v45
  store <8 x double> splat (double 0x0000000000000000), ptr %v46
  store <8 x double> splat (double 0x0000000000000000), ptr %v47
  store <8 x double> splat (double 0x0000000000000000), ptr %v48
  store <8 x double> splat (double 0x0000000000000000), ptr %v49
  store i64 0, ptr %v50
  %v72 = mul i64 %v30, 6400
  %v74 = getelementptr i8, ptr %v4, i64 %v72
  %v81 = mul i64 %v30, 4
  %v82 = add i64 %v81, 2
  %v83 = call i64 @llvm.smin.i64(i64 %v82, i64 149)
  %v84 = mul i64 %v83, 1600
  %v85 = getelementptr i8, ptr %v4, i64 %v84
  %v88 = add i64 %v81, 3
  %v89 = call i64 @llvm.smin.i64(i64 %v88, i64 149)
  %v90 = mul i64 %v89, 1600
  %v91 = getelementptr i8, ptr %v4, i64 %v90
  br label %b51
b51:
  %v53 = load i64, ptr %v50
  %v54 = icmp sge i64 %v53, 192
  br i1 %v54, label %b52, label %b55
b55:
  %v56 = load <8 x double>, ptr %v34
  %v57 = load <8 x double>, ptr %v35
  %v58 = load <8 x double>, ptr %v36
  %v59 = load <8 x double>, ptr %v37
  %v60 = load <8 x double>, ptr %v38
  %v61 = load <8 x double>, ptr %v39
  %v62 = load <8 x double>, ptr %v40
  %v63 = load <8 x double>, ptr %v41
  %v64 = load <8 x double>, ptr %v42
  %v65 = load <8 x double>, ptr %v43
  %v66 = load <8 x double>, ptr %v44
  %v67 = load <8 x double>, ptr %v45
  %v68 = load <8 x double>, ptr %v46
  %v69 = load <8 x double>, ptr %v47
  %v70 = load <8 x double>, ptr %v48
  %v71 = load <8 x double>, ptr %v49
  %v73 = mul i64 %v53, 8
  %v75 = getelementptr i8, ptr %v74, i64 %v73
  %v76 = load <16 x double>, ptr %v75, align 1
  %v77 = getelementptr i8, ptr %v8, i64 %v73
  %v78 = load <16 x double>, ptr %v77, align 1
  %v79 = getelementptr i8, ptr %v75, i64 1600
  %v80 = load <16 x double>, ptr %v79, align 1
  %v86 = getelementptr i8, ptr %v85, i64 %v73
  %v87 = load <16 x double>, ptr %v86, align 1
  %v92 = getelementptr i8, ptr %v91, i64 %v73
  %v93 = load <16 x double>, ptr %v92, align 1
  store <8 x double> %v58, ptr %v34
  store <8 x double> %v59, ptr %v35
  %v94 = shufflevector <16 x double> %v76, <16 x double> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v95 = shufflevector <16 x double> %v78, <16 x double> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v96 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v94, <8 x double> %v95, <8 x double> %v56)
  store <8 x double> %v96, ptr %v36
  %v97 = shufflevector <16 x double> %v76, <16 x double> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v98 = shufflevector <16 x double> %v78, <16 x double> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v99 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v97, <8 x double> %v98, <8 x double> %v57)
  store <8 x double> %v99, ptr %v37
  store <8 x double> %v62, ptr %v38
  store <8 x double> %v63, ptr %v39
  %v100 = shufflevector <16 x double> %v80, <16 x double> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v101 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v100, <8 x double> %v95, <8 x double> %v60)
  store <8 x double> %v101, ptr %v40
  %v102 = shufflevector <16 x double> %v80, <16 x double> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v103 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v102, <8 x double> %v98, <8 x double> %v61)
  store <8 x double> %v103, ptr %v41
  store <8 x double> %v66, ptr %v42
  store <8 x double> %v67, ptr %v43
  %v104 = shufflevector <16 x double> %v87, <16 x double> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v105 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v104, <8 x double> %v95, <8 x double> %v64)
  store <8 x double> %v105, ptr %v44
  %v106 = shufflevector <16 x double> %v87, <16 x double> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v107 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v106, <8 x double> %v98, <8 x double> %v65)
  store <8 x double> %v107, ptr %v45
  store <8 x double> %v70, ptr %v46
  store <8 x double> %v71, ptr %v47
  %v108 = shufflevector <16 x double> %v93, <16 x double> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v109 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v108, <8 x double> %v95, <8 x double> %v68)
  store <8 x double> %v109, ptr %v48
  %v110 = shufflevector <16 x double> %v93, <16 x double> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v111 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v110, <8 x double> %v98, <8 x double> %v69)
  store <8 x double> %v111, ptr %v49
  %v112 = add nsw i64 %v53, 16
  store i64 %v112, ptr %v50
  br label %b51
b52:
  %v113 = load <8 x double>, ptr %v34
  %v114 = load <8 x double>, ptr %v35
  %v115 = load <8 x double>, ptr %v36
  %v116 = load <8 x double>, ptr %v37
  %v117 = load <8 x double>, ptr %v38
  %v118 = load <8 x double>, ptr %v39
  %v119 = load <8 x double>, ptr %v40
  %v120 = load <8 x double>, ptr %v41
  %v121 = load <8 x double>, ptr %v42
  %v122 = load <8 x double>, ptr %v43
  %v123 = load <8 x double>, ptr %v44
  %v124 = load <8 x double>, ptr %v45
  %v125 = load <8 x double>, ptr %v46
  %v126 = load <8 x double>, ptr %v47
  %v127 = load <8 x double>, ptr %v48
  %v128 = load <8 x double>, ptr %v49
  store <8 x double> %v113, ptr %v129
  store <8 x double> %v114, ptr %v130
  store <8 x double> %v115, ptr %v131
  store <8 x double> %v116, ptr %v132
  store <8 x double> %v117, ptr %v133
  store <8 x double> %v118, ptr %v134
  store <8 x double> %v119, ptr %v135
  store <8 x double> %v120, ptr %v136
  store <8 x double> %v121, ptr %v137
  store <8 x double> %v122, ptr %v138
  store <8 x double> %v123, ptr %v139
  store <8 x double> %v124, ptr %v140
  store <8 x double> %v125, ptr %v141
  store <8 x double> %v126, ptr %v142
  store <8 x double> %v127, ptr %v143
  store <8 x double> %v128, ptr %v144
  store i64 192, ptr %v145
  br label %b146
b146:
  %v148 = load i64, ptr %v145
  %v149 = icmp sge i64 %v148, 200
  br i1 %v149, label %b147, label %b150
b150:
  %v151 = load <8 x double>, ptr %v129
  %v152 = load <8 x double>, ptr %v130
  %v153 = load <8 x double>, ptr %v131
  %v154 = load <8 x double>, ptr %v132
  %v155 = load <8 x double>, ptr %v133
  %v156 = load <8 x double>, ptr %v134
  %v157 = load <8 x double>, ptr %v135
  %v158 = load <8 x double>, ptr %v136
  %v159 = load <8 x double>, ptr %v137
  %v160 = load <8 x double>, ptr %v138
  %v161 = load <8 x double>, ptr %v139
  %v162 = load <8 x double>, ptr %v140
  %v163 = load <8 x double>, ptr %v141
  %v164 = load <8 x double>, ptr %v142
  %v165 = load <8 x double>, ptr %v143
  %v166 = load <8 x double>, ptr %v144
  %v167 = mul i64 %v148, 8
  %v168 = getelementptr i8, ptr %v74, i64 %v167
  %v169 = load <8 x double>, ptr %v168, align 1
  %v170 = getelementptr i8, ptr %v8, i64 %v167
  %v171 = load <8 x double>, ptr %v170, align 1
  %v172 = getelementptr i8, ptr %v168, i64 1600
  %v173 = load <8 x double>, ptr %v172, align 1
  %v174 = getelementptr i8, ptr %v85, i64 %v167
  %v175 = load <8 x double>, ptr %v174, align 1
  %v176 = getelementptr i8, ptr %v91, i64 %v167
  %v177 = load <8 x double>, ptr %v176, align 1
  store <8 x double> %v152, ptr %v129
  store <8 x double> %v153, ptr %v130
  store <8 x double> %v154, ptr %v131
  %v178 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v169, <8 x double> %v171, <8 x double> %v151)
  store <8 x double> %v178, ptr %v132
  store <8 x double> %v156, ptr %v133
  store <8 x double> %v157, ptr %v134
  store <8 x double> %v158, ptr %v135
  %v179 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v173, <8 x double> %v171, <8 x double> %v155)
  store <8 x double> %v179, ptr %v136
  store <8 x double> %v160, ptr %v137
  store <8 x double> %v161, ptr %v138
  store <8 x double> %v162, ptr %v139
  %v180 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v175, <8 x double> %v171, <8 x double> %v159)
  store <8 x double> %v180, ptr %v140
  store <8 x double> %v164, ptr %v141
  store <8 x double> %v165, ptr %v142
  store <8 x double> %v166, ptr %v143
  %v181 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v177, <8 x double> %v171, <8 x double> %v163)
  store <8 x double> %v181, ptr %v144
  %v182 = add nsw i64 %v148, 8
  store i64 %v182, ptr %v145
  br label %b146
b147:
  %v183 = load <8 x double>, ptr %v129
  %v184 = load <8 x double>, ptr %v130
  %v185 = load <8 x double>, ptr %v131
  %v186 = load <8 x double>, ptr %v132
  %v187 = load <8 x double>, ptr %v133
  %v188 = load <8 x double>, ptr %v134
  %v189 = load <8 x double>, ptr %v135
  %v190 = load <8 x double>, ptr %v136
  %v191 = load <8 x double>, ptr %v137
  %v192 = load <8 x double>, ptr %v138
  %v193 = load <8 x double>, ptr %v139
  %v194 = load <8 x double>, ptr %v140
  %v195 = load <8 x double>, ptr %v141
  %v196 = load <8 x double>, ptr %v142
  %v197 = load <8 x double>, ptr %v143
  %v198 = load <8 x double>, ptr %v144
  %v199 = fadd <8 x double> %v183, %v185
  %v200 = fadd <8 x double> %v184, %v186
  %v201 = fadd <8 x double> %v199, %v200
  %v202 = shufflevector <8 x double> %v201, <8 x double> poison, <8 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6>
  %v203 = fadd <8 x double> %v201, %v202
  %v204 = shufflevector <8 x double> %v203, <8 x double> poison, <8 x i32> <i32 2, i32 3, i32 0, i32 1, i32 6, i32 7, i32 4, i32 5>
  %v205 = fadd <8 x double> %v203, %v204
  %v206 = shufflevector <8 x double> %v205, <8 x double> poison, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2, i32 3>
  %v207 = fadd <8 x double> %v205, %v206
  %v208 = extractelement <8 x double> %v207, i32 0
  %v209 = fadd <8 x double> %v187, %v189
  %v210 = fadd <8 x double> %v188, %v190
  %v211 = fadd <8 x double> %v209, %v210
  %v212 = shufflevector <8 x double> %v211, <8 x double> poison, <8 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6>
  %v213 = fadd <8 x double> %v211, %v212
  %v214 = shufflevector <8 x double> %v213, <8 x double> poison, <8 x i32> <i32 2, i32 3, i32 0, i32 1, i32 6, i32 7, i32 4, i32 5>
  %v215 = fadd <8 x double> %v213, %v214
  %v216 = shufflevector <8 x double> %v215, <8 x double> poison, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2, i32 3>
  %v217 = fadd <8 x double> %v215, %v216
  %v218 = extractelement <8 x double> %v217, i32 0
  %v219 = fadd <8 x double> %v191, %v193
  %v220 = fadd <8 x double> %v192, %v194
  %v221 = fadd <8 x double> %v219, %v220
  %v222 = shufflevector <8 x double> %v221, <8 x double> poison, <8 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6>
  %v223 = fadd <8 x double> %v221, %v222
  %v224 = shufflevector <8 x double> %v223, <8 x double> poison, <8 x i32> <i32 2, i32 3, i32 0, i32 1, i32 6, i32 7, i32 4, i32 5>
  %v225 = fadd <8 x double> %v223, %v224
  %v226 = shufflevector <8 x double> %v225, <8 x double> poison, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2, i32 3>
  %v227 = fadd <8 x double> %v225, %v226
  %v228 = extractelement <8 x double> %v227, i32 0
  %v229 = fadd <8 x double> %v195, %v197
  %v230 = fadd <8 x double> %v196, %v198
  %v231 = fadd <8 x double> %v229, %v230
  %v232 = shufflevector <8 x double> %v231, <8 x double> poison, <8 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6>
  %v233 = fadd <8 x double> %v231, %v232
  %v234 = shufflevector <8 x double> %v233, <8 x double> poison, <8 x i32> <i32 2, i32 3, i32 0, i32 1, i32 6, i32 7, i32 4, i32 5>
  %v235 = fadd <8 x double> %v233, %v234
  %v236 = shufflevector <8 x double> %v235, <8 x double> poison, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2, i32 3>
  %v237 = fadd <8 x double> %v235, %v236
  %v238 = extractelement <8 x double> %v237, i32 0
  %v239 = mul i64 %v30, 32
  %v240 = getelementptr i8, ptr %v12, i64 %v239
  %v241 = load double, ptr %v240, align 1
  %v242 = getelementptr i8, ptr %v16, i64 %v239
  %v243 = load double, ptr %v242, align 1
  %v244 = fsub double %v208, %v243
  %v245 = fmul double %v20, %v244
  %v246 = fadd double %v241, %v245
  %v247 = getelementptr i8, ptr %v240, i64 8
  %v248 = load double, ptr %v247, align 1
  %v249 = getelementptr i8, ptr %v242, i64 8
  %v250 = load double, ptr %v249, align 1
  %v251 = fsub double %v218, %v250
  %v252 = fmul double %v20, %v251
  %v253 = fadd double %v248, %v252
  %v254 = mul i64 %v83, 8
  %v255 = getelementptr i8, ptr %v12, i64 %v254
  %v256 = load double, ptr %v255, align 1
  %v257 = getelementptr i8, ptr %v16, i64 %v254
  %v258 = load double, ptr %v257, align 1
  %v259 = fsub double %v228, %v258
  %v260 = fmul double %v20, %v259
  %v261 = fadd double %v256, %v260
  %v262 = mul i64 %v89, 8
  %v263 = getelementptr i8, ptr %v12, i64 %v262
  %v264 = load double, ptr %v263, align 1
  %v265 = getelementptr i8, ptr %v16, i64 %v262
  %v266 = load double, ptr %v265, align 1
  %v267 = fsub double %v238, %v266
  %v268 = fmul double %v20, %v267
  %v269 = fadd double %v264, %v268
  %v270 = getelementptr i8, ptr %v22, i64 %v239
  store double %v246, ptr %v270, align 1
  %v271 = getelementptr i8, ptr %v270, i64 8
  store double %v253, ptr %v271, align 1
  %v272 = getelementptr i8, ptr %v22, i64 %v254
  store double %v261, ptr %v272, align 1
  %v273 = getelementptr i8, ptr %v22, i64 %v262
  store double %v269, ptr %v273, align 1
  %v274 = add nsw i64 %v30, 1
  store i64 %v274, ptr %v27
  br label %b28
b29:
  br label %b2
b2:
  %v275 = load i64, ptr %v0
  ret i64 %v275
b276:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
