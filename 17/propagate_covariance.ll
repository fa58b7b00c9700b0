declare {i64, i1} @llvm.umul.with.overflow.i64(i64, i64)
@thalweg_memory = external global i64
declare i64 @thalweg_acquire(i64, ptr, i64, ptr)
declare i1 @thalweg_claim(i64, i64)
declare i64 @llvm.smin.i64(i64, i64)
declare i64 @thalweg_poll(i64)
declare <8 x double> @llvm.masked.load.v8f64.p0(ptr, i32, <8 x i1>, <8 x double>)
declare void @llvm.masked.store.v8f64.p0(<8 x double>, ptr, i32, <8 x i1>)
declare <8 x double> @llvm.fma.v8f64(<8 x double>, <8 x double>, <8 x double>)
declare void @thalweg_release(i64)
declare void @thalweg_release_spares(ptr)
declare i64 @thalweg_fork(i64, i64, i64, i64, i64, i64)
declare i64 @llvm.cttz.i64(i64, i1)
declare void @thalweg_retain(i64)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v101 = alloca i1
  %v128 = alloca i64
  store i64 0, ptr %v128
  %v140 = alloca i64
  %v146 = alloca i64
  %v162 = alloca i64
  %v194 = alloca i64
  store i64 0, ptr %v194
  %v206 = alloca [6 x i64], align 64
  %v222 = alloca i64
  store i64 0, ptr %v222
  %v233 = alloca [8 x i64], align 64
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
  %v38 = getelementptr i8, ptr %v34, i64 8
  %v39 = load i64, ptr %v38
  %v40 = getelementptr i8, ptr %v36, i64 8
  %v41 = load i64, ptr %v40
  %v42 = getelementptr i8, ptr %v3, i64 152
  %v43 = load i64, ptr %v42
  %v44 = inttoptr i64 %v43 to ptr
  %v45 = getelementptr i8, ptr %v3, i64 144
  %v46 = load i64, ptr %v45
  %v47 = add i64 %a0, 144
  %v48 = inttoptr i64 %v47 to ptr
  %v49 = getelementptr i8, ptr %v48, i64 16
  %v50 = load i64, ptr %v49
  %v51 = getelementptr i8, ptr %v48, i64 24
  %v52 = load i64, ptr %v51
  %v53 = inttoptr i64 %v50 to ptr
  %v54 = load i64, ptr %v53
  %v55 = inttoptr i64 %v52 to ptr
  %v56 = load i64, ptr %v55
  %v57 = getelementptr i8, ptr %v53, i64 8
  %v58 = load i64, ptr %v57
  %v59 = getelementptr i8, ptr %v55, i64 8
  %v60 = load i64, ptr %v59
  %v61 = getelementptr i8, ptr %v3, i64 176
  %v62 = load double, ptr %v61
  %v63 = icmp eq i64 %v16, 100
  %v64 = and i1 true, %v63
  %v65 = icmp eq i64 %v18, 800
  %v66 = icmp slt i64 100, 2
  %v67 = or i1 %v65, %v66
  %v68 = icmp eq i64 10000, 0
  %v69 = or i1 %v67, %v68
  %v70 = and i1 %v64, %v69
  %v71 = icmp eq i64 %v20, 100
  %v72 = and i1 %v70, %v71
  %v73 = icmp eq i64 %v22, 8
  %v74 = or i1 %v73, %v66
  %v75 = or i1 %v74, %v68
  %v76 = and i1 %v72, %v75
  %v77 = icmp eq i64 %v35, 100
  %v78 = and i1 %v76, %v77
  %v79 = icmp eq i64 %v37, 800
  %v80 = or i1 %v79, %v66
  %v81 = or i1 %v80, %v68
  %v82 = and i1 %v78, %v81
  %v83 = icmp eq i64 %v39, 100
  %v84 = and i1 %v82, %v83
  %v85 = icmp eq i64 %v41, 8
  %v86 = or i1 %v85, %v66
  %v87 = or i1 %v86, %v68
  %v88 = and i1 %v84, %v87
  %v89 = icmp eq i64 %v54, 100
  %v90 = and i1 %v88, %v89
  %v91 = icmp eq i64 %v56, 800
  %v92 = or i1 %v91, %v66
  %v93 = or i1 %v92, %v68
  %v94 = and i1 %v90, %v93
  %v95 = icmp eq i64 %v58, 100
  %v96 = and i1 %v94, %v95
  %v97 = icmp eq i64 %v60, 8
  %v98 = or i1 %v97, %v66
  %v99 = or i1 %v98, %v68
  %v100 = and i1 %v96, %v99
  store i1 %v100, ptr %v101
  %v102 = load i1, ptr %v101
  %v103 = xor i1 %v102, -1
  br i1 %v103, label %b104, label %b105, !prof !0
b104:
  ret i64 -1
b106:
  br label %b105
b105:
  %v107 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 8, i64 9)
  %v108 = extractvalue {i64, i1} %v107, 0
  %v109 = extractvalue {i64, i1} %v107, 1
  %v110 = xor i1 %v109, -1
  %v111 = icmp sge i64 9, 0
  %v112 = and i1 %v110, %v111
  %v113 = and i1 true, %v112
  %v114 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 %v108, i64 12)
  %v115 = extractvalue {i64, i1} %v114, 0
  %v116 = extractvalue {i64, i1} %v114, 1
  %v117 = xor i1 %v116, -1
  %v118 = icmp sge i64 12, 0
  %v119 = and i1 %v117, %v118
  %v120 = and i1 %v113, %v119
  %v121 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 %v115, i64 100)
  %v122 = extractvalue {i64, i1} %v121, 0
  %v123 = extractvalue {i64, i1} %v121, 1
  %v124 = xor i1 %v123, -1
  %v125 = icmp sge i64 100, 0
  %v126 = and i1 %v124, %v125
  %v127 = and i1 %v120, %v126
  %v129 = select i1 %v127, i64 %v122, i64 -1
  %v130 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v128, i64 %v129, ptr null)
  %v131 = icmp eq i64 %v130, 0
  br i1 %v131, label %b132, label %b133, !prof !0
b132:
  %v134 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v134, label %b135, label %b136
b135:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b136
b136:
  store i64 -3, ptr %v0
  br label %b2
b137:
  br label %b133
b133:
  %v138 = inttoptr i64 %v130 to ptr
  %v139 = getelementptr i8, ptr %v138, i64 64
  store i64 0, ptr %v140
  %v159 = insertelement <1 x double> poison, double %v62, i32 0
  %v160 = shufflevector <1 x double> %v159, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v176 = shufflevector <1 x double> %v159, <1 x double> poison, <32 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b141
b141:
  %v143 = load i64, ptr %v140
  %v144 = icmp sge i64 %v143, 9
  br i1 %v144, label %b142, label %b145
b145:
  store i64 0, ptr %v146
  %v152 = mul i64 %v143, 12
  %v171 = mul i64 %v143, 9600
  %v173 = getelementptr i8, ptr %v139, i64 %v171
  br label %b147
b147:
  %v149 = load i64, ptr %v146
  %v150 = icmp sge i64 %v149, 12
  br i1 %v150, label %b148, label %b151
b151:
  %v153 = add i64 %v152, %v149
  %v154 = call i64 @llvm.smin.i64(i64 99, i64 %v153)
  %v155 = mul i64 %v154, 800
  %v156 = getelementptr i8, ptr %v6, i64 %v155
  %v157 = getelementptr i8, ptr %v156, i64 736
  %v158 = load <8 x double>, ptr %v157, align 1
  %v161 = fmul <8 x double> %v160, %v158
  store i64 0, ptr %v162
  %v172 = mul i64 %v149, 800
  %v174 = getelementptr i8, ptr %v173, i64 %v172
  br label %b163
b163:
  %v165 = load i64, ptr %v162
  %v166 = icmp sge i64 %v165, 3
  br i1 %v166, label %b164, label %b167
b167:
  %v168 = mul i64 %v165, 256
  %v169 = getelementptr i8, ptr %v156, i64 %v168
  %v170 = load <32 x double>, ptr %v169, align 1
  %v175 = getelementptr i8, ptr %v174, i64 %v168
  %v177 = fmul <32 x double> %v176, %v170
  store <32 x double> %v177, ptr %v175, align 1
  %v178 = add nsw i64 %v165, 1
  store i64 %v178, ptr %v162
  br label %b163
b164:
  %v179 = getelementptr i8, ptr %v174, i64 736
  store <8 x double> %v161, ptr %v179, align 1
  %v180 = add nsw i64 %v149, 1
  store i64 %v180, ptr %v146
  br label %b147
b148:
  %v181 = add nsw i64 %v143, 1
  store i64 %v181, ptr %v140
  br label %b141
b142:
  %v182 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 8, i64 100)
  %v183 = extractvalue {i64, i1} %v182, 0
  %v184 = extractvalue {i64, i1} %v182, 1
  %v185 = xor i1 %v184, -1
  %v186 = and i1 %v185, %v125
  %v187 = and i1 true, %v186
  %v188 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 %v183, i64 100)
  %v189 = extractvalue {i64, i1} %v188, 0
  %v190 = extractvalue {i64, i1} %v188, 1
  %v191 = xor i1 %v190, -1
  %v192 = and i1 %v191, %v125
  %v193 = and i1 %v187, %v192
  %v195 = select i1 %v193, i64 %v189, i64 -1
  %v196 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v194, i64 %v195, ptr null)
  %v197 = icmp eq i64 %v196, 0
  br i1 %v197, label %b198, label %b199, !prof !0
b198:
  %v200 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v200, label %b201, label %b202
b201:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b202
b202:
  store i64 -3, ptr %v0
  br label %b2
b203:
  br label %b199
b199:
  %v204 = inttoptr i64 %v196 to ptr
  %v205 = getelementptr i8, ptr %v204, i64 64
  store ptr %v25, ptr %v206
  %v207 = getelementptr i8, ptr %v206, i64 8
  store i64 %v27, ptr %v207
  %v208 = getelementptr i8, ptr %v206, i64 16
  store ptr %v205, ptr %v208
  %v209 = getelementptr i8, ptr %v206, i64 24
  store i64 %v196, ptr %v209
  %v210 = getelementptr i8, ptr %v206, i64 32
  store ptr %v139, ptr %v210
  %v211 = getelementptr i8, ptr %v206, i64 40
  store i64 %v130, ptr %v211
  %v212 = ptrtoint ptr %v206 to i64
  %v213 = icmp sgt i64 2, 0
  br i1 %v213, label %b214, label %b215
b214:
  %v216 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task1_line103 to i64), i64 %v212, i64 %a0, i64 2, i64 432082, i64 1)
  %v217 = icmp ne i64 %v216, 0
  br i1 %v217, label %b218, label %b219, !prof !0
b218:
  store i64 %v216, ptr %v0
  br label %b2
b220:
  br label %b219
b219:
  br label %b215
b215:
  %v221 = load i64, ptr %v128
  call void @thalweg_release(i64 %v221)
  store i64 0, ptr %v128
  %v223 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v222, i64 %v195, ptr null)
  %v224 = icmp eq i64 %v223, 0
  br i1 %v224, label %b225, label %b226, !prof !0
b225:
  %v227 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v227, label %b228, label %b229
b228:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b229
b229:
  store i64 -3, ptr %v0
  br label %b2
b230:
  br label %b226
b226:
  %v231 = inttoptr i64 %v223 to ptr
  %v232 = getelementptr i8, ptr %v231, i64 64
  store ptr %v6, ptr %v233
  %v234 = getelementptr i8, ptr %v233, i64 8
  store i64 %v8, ptr %v234
  %v235 = getelementptr i8, ptr %v233, i64 16
  store ptr %v44, ptr %v235
  %v236 = getelementptr i8, ptr %v233, i64 24
  store i64 %v46, ptr %v236
  %v237 = getelementptr i8, ptr %v233, i64 32
  store ptr %v205, ptr %v237
  %v238 = getelementptr i8, ptr %v233, i64 40
  store i64 %v196, ptr %v238
  %v239 = getelementptr i8, ptr %v233, i64 48
  store ptr %v232, ptr %v239
  %v240 = getelementptr i8, ptr %v233, i64 56
  store i64 %v223, ptr %v240
  %v241 = ptrtoint ptr %v233 to i64
  br i1 %v213, label %b242, label %b243
b242:
  %v244 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task2_line103 to i64), i64 %v241, i64 %a0, i64 2, i64 435790, i64 1)
  %v245 = icmp ne i64 %v244, 0
  br i1 %v245, label %b246, label %b247, !prof !0
b246:
  store i64 %v244, ptr %v0
  br label %b2
b248:
  br label %b247
b247:
  br label %b243
b243:
  %v249 = load i64, ptr %v194
  call void @thalweg_release(i64 %v249)
  store i64 0, ptr %v194
  call void @thalweg_retain(i64 %v223)
  %v250 = getelementptr i8, ptr %v3, i64 184
  store i64 %v223, ptr %v250
  %v251 = getelementptr i8, ptr %v3, i64 192
  store ptr %v232, ptr %v251
  %v252 = getelementptr i8, ptr %v3, i64 200
  store i64 100, ptr %v252
  %v253 = getelementptr i8, ptr %v3, i64 208
  store i64 100, ptr %v253
  %v254 = getelementptr i8, ptr %v3, i64 216
  store i64 800, ptr %v254
  %v255 = getelementptr i8, ptr %v3, i64 224
  store i64 8, ptr %v255
  store i64 0, ptr %v0
  br label %b2
b256:
  br label %b2
b2:
  %v257 = load i64, ptr %v128
  %v258 = icmp ne i64 %v257, 0
  br i1 %v258, label %b259, label %b260
b259:
  call void @thalweg_release(i64 %v257)
  br label %b260
b260:
  %v261 = load i64, ptr %v194
  %v262 = icmp ne i64 %v261, 0
  br i1 %v262, label %b263, label %b264
b263:
  call void @thalweg_release(i64 %v261)
  br label %b264
b264:
  %v265 = load i64, ptr %v222
  %v266 = icmp ne i64 %v265, 0
  br i1 %v266, label %b267, label %b268
b267:
  call void @thalweg_release(i64 %v265)
  br label %b268
b268:
  %v269 = load i64, ptr %v0
  ret i64 %v269
b270:
  unreachable
}
define internal i64 @task1_line103(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v17 = alloca i64
  %v65 = alloca [8 x i64]
  store [8 x i64] zeroinitializer, ptr %v65
  %v66 = alloca i64
  store i64 0, ptr %v66
  %v79 = alloca i64
  %v109 = alloca i64
  %v138 = alloca i64
  %v164 = alloca i64
  %v194 = alloca i64
  %v220 = alloca i64
  %v246 = alloca i64
  %v266 = alloca i64
  %v303 = alloca i64
  store i64 0, ptr %v303
  %v321 = alloca i64
  %v367 = alloca i64
  %v373 = alloca <8 x double>
  %v374 = alloca <8 x double>
  %v375 = alloca <8 x double>
  %v376 = alloca <8 x double>
  %v377 = alloca <8 x double>
  %v378 = alloca <8 x double>
  %v379 = alloca <8 x double>
  %v380 = alloca <8 x double>
  %v381 = alloca <8 x double>
  %v382 = alloca <8 x double>
  %v383 = alloca <8 x double>
  %v384 = alloca <8 x double>
  %v385 = alloca <8 x double>
  %v386 = alloca <8 x double>
  %v387 = alloca <8 x double>
  %v388 = alloca <8 x double>
  %v389 = alloca <8 x double>
  %v390 = alloca <8 x double>
  %v391 = alloca <8 x double>
  %v392 = alloca <8 x double>
  %v393 = alloca <8 x double>
  %v394 = alloca <8 x double>
  %v395 = alloca <8 x double>
  %v396 = alloca <8 x double>
  %v397 = alloca i64
  %v563 = alloca i64
  %v596 = alloca i64
  %v614 = alloca i64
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
  %v15 = add i64 0, %a2
  %v16 = add i64 0, %a3
  store i64 %v15, ptr %v17
  %v44 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 8, i64 4)
  %v45 = extractvalue {i64, i1} %v44, 0
  %v46 = extractvalue {i64, i1} %v44, 1
  %v47 = xor i1 %v46, -1
  %v48 = icmp sge i64 4, 0
  %v49 = and i1 %v47, %v48
  %v50 = and i1 true, %v49
  %v51 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 %v45, i64 100)
  %v52 = extractvalue {i64, i1} %v51, 0
  %v53 = extractvalue {i64, i1} %v51, 1
  %v54 = xor i1 %v53, -1
  %v55 = icmp sge i64 100, 0
  %v56 = and i1 %v54, %v55
  %v57 = and i1 %v50, %v56
  %v58 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 %v52, i64 16)
  %v59 = extractvalue {i64, i1} %v58, 0
  %v60 = extractvalue {i64, i1} %v58, 1
  %v61 = xor i1 %v60, -1
  %v62 = icmp sge i64 16, 0
  %v63 = and i1 %v61, %v62
  %v64 = and i1 %v57, %v63
  %v67 = select i1 %v64, i64 %v59, i64 -1
  %v272 = trunc <8 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7> to <8 x i32>
  %v289 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 8, i64 108)
  %v290 = extractvalue {i64, i1} %v289, 0
  %v291 = extractvalue {i64, i1} %v289, 1
  %v292 = xor i1 %v291, -1
  %v293 = icmp sge i64 108, 0
  %v294 = and i1 %v292, %v293
  %v295 = and i1 true, %v294
  %v296 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 %v290, i64 80)
  %v297 = extractvalue {i64, i1} %v296, 0
  %v298 = extractvalue {i64, i1} %v296, 1
  %v299 = xor i1 %v298, -1
  %v300 = icmp sge i64 80, 0
  %v301 = and i1 %v299, %v300
  %v302 = and i1 %v295, %v301
  %v304 = select i1 %v302, i64 %v297, i64 -1
  br label %b18
b18:
  %v20 = load i64, ptr %v17
  %v21 = icmp sge i64 %v20, %v16
  br i1 %v21, label %b19, label %b22
b22:
  %v23 = sub i64 %v20, 0
  %v24 = load i64, ptr %v1
  %v25 = sub i64 %v24, 5
  store i64 %v25, ptr %v1
  %v26 = load i64, ptr %v1
  %v27 = icmp slt i64 %v26, 0
  br i1 %v27, label %b28, label %b29, !prof !0
b28:
  store i64 524288, ptr %v1
  %v30 = call i64 @thalweg_poll(i64 %a1)
  %v31 = icmp slt i64 %v30, 0
  br i1 %v31, label %b32, label %b33
b32:
  %v34 = inttoptr i64 %a1 to ptr
  %v35 = load atomic i64, ptr %v34 seq_cst, align 8
  %v36 = icmp slt i64 %v35, 0
  %v37 = getelementptr i8, ptr %v34, i64 64
  %v38 = load atomic i64, ptr %v37 seq_cst, align 8
  %v39 = icmp sle i64 %v38, %v23
  %v40 = and i1 %v36, %v39
  br i1 %v40, label %b41, label %b42
b41:
  store i64 %v30, ptr %v0
  br label %b2
b43:
  br label %b42
b42:
  br label %b33
b33:
  br label %b29
b29:
  %v68 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v66, i64 %v67, ptr %v65)
  %v69 = icmp eq i64 %v68, 0
  br i1 %v69, label %b70, label %b71, !prof !0
b70:
  %v72 = call i1 @thalweg_claim(i64 %a1, i64 %v23)
  br i1 %v72, label %b73, label %b74
b73:
  %v75 = inttoptr i64 %a1 to ptr
  store atomic i64 -3, ptr %v75 release, align 8
  br label %b74
b74:
  store i64 -3, ptr %v0
  br label %b2
b76:
  br label %b71
b71:
  %v77 = inttoptr i64 %v68 to ptr
  %v78 = getelementptr i8, ptr %v77, i64 64
  store i64 0, ptr %v79
  %v105 = mul i64 %v20, -64
  %v106 = add i64 %v105, 100
  %v107 = call i64 @llvm.smin.i64(i64 64, i64 %v106)
  %v108 = ashr i64 %v107, 4
  %v170 = mul i64 %v20, 512
  %v174 = getelementptr i8, ptr %v4, i64 %v170
  br label %b80
b80:
  %v82 = load i64, ptr %v79
  %v83 = icmp sge i64 %v82, 13
  br i1 %v83, label %b81, label %b84
b84:
  %v85 = load i64, ptr %v1
  %v86 = sub i64 %v85, 12
  store i64 %v86, ptr %v1
  %v87 = load i64, ptr %v1
  %v88 = icmp slt i64 %v87, 0
  br i1 %v88, label %b89, label %b90, !prof !0
b89:
  store i64 524288, ptr %v1
  %v91 = call i64 @thalweg_poll(i64 %a1)
  %v92 = icmp slt i64 %v91, 0
  br i1 %v92, label %b93, label %b94
b93:
  %v95 = inttoptr i64 %a1 to ptr
  %v96 = load atomic i64, ptr %v95 seq_cst, align 8
  %v97 = icmp slt i64 %v96, 0
  %v98 = getelementptr i8, ptr %v95, i64 64
  %v99 = load atomic i64, ptr %v98 seq_cst, align 8
  %v100 = icmp sle i64 %v99, %v23
  %v101 = and i1 %v97, %v100
  br i1 %v101, label %b102, label %b103
b102:
  store i64 %v91, ptr %v0
  br label %b2
b104:
  br label %b103
b103:
  br label %b94
b94:
  br label %b90
b90:
  store i64 0, ptr %v109
  %v135 = mul i64 %v82, 8
  %v136 = add i64 %v135, 8
  %v137 = call i64 @llvm.smin.i64(i64 %v136, i64 100)
  br label %b110
b110:
  %v112 = load i64, ptr %v109
  %v113 = icmp sge i64 %v112, %v108
  br i1 %v113, label %b111, label %b114
b114:
  %v115 = load i64, ptr %v1
  %v116 = sub i64 %v115, 10
  store i64 %v116, ptr %v1
  %v117 = load i64, ptr %v1
  %v118 = icmp slt i64 %v117, 0
  br i1 %v118, label %b119, label %b120, !prof !0
b119:
  store i64 524288, ptr %v1
  %v121 = call i64 @thalweg_poll(i64 %a1)
  %v122 = icmp slt i64 %v121, 0
  br i1 %v122, label %b123, label %b124
b123:
  %v125 = inttoptr i64 %a1 to ptr
  %v126 = load atomic i64, ptr %v125 seq_cst, align 8
  %v127 = icmp slt i64 %v126, 0
  %v128 = getelementptr i8, ptr %v125, i64 64
  %v129 = load atomic i64, ptr %v128 seq_cst, align 8
  %v130 = icmp sle i64 %v129, %v23
  %v131 = and i1 %v127, %v130
  br i1 %v131, label %b132, label %b133
b132:
  store i64 %v121, ptr %v0
  br label %b2
b134:
  br label %b133
b133:
  br label %b124
b124:
  br label %b120
b120:
  store i64 %v135, ptr %v138
  %v171 = mul i64 %v112, 128
  %v175 = getelementptr i8, ptr %v174, i64 %v171
  %v179 = mul i64 %v112, 12800
  %v181 = getelementptr i8, ptr %v78, i64 %v179
  br label %b139
b139:
  %v141 = load i64, ptr %v138
  %v142 = icmp sge i64 %v141, %v137
  br i1 %v142, label %b140, label %b143
b143:
  %v144 = load i64, ptr %v1
  %v145 = sub i64 %v144, 8
  store i64 %v145, ptr %v1
  %v146 = load i64, ptr %v1
  %v147 = icmp slt i64 %v146, 0
  br i1 %v147, label %b148, label %b149, !prof !0
b148:
  store i64 524288, ptr %v1
  %v150 = call i64 @thalweg_poll(i64 %a1)
  %v151 = icmp slt i64 %v150, 0
  br i1 %v151, label %b152, label %b153
b152:
  %v154 = inttoptr i64 %a1 to ptr
  %v155 = load atomic i64, ptr %v154 seq_cst, align 8
  %v156 = icmp slt i64 %v155, 0
  %v157 = getelementptr i8, ptr %v154, i64 64
  %v158 = load atomic i64, ptr %v157 seq_cst, align 8
  %v159 = icmp sle i64 %v158, %v23
  %v160 = and i1 %v156, %v159
  br i1 %v160, label %b161, label %b162
b161:
  store i64 %v150, ptr %v0
  br label %b2
b163:
  br label %b162
b162:
  br label %b153
b153:
  br label %b149
b149:
  store i64 0, ptr %v164
  %v172 = mul i64 %v141, 800
  %v176 = getelementptr i8, ptr %v175, i64 %v172
  %v180 = mul i64 %v141, 128
  %v182 = getelementptr i8, ptr %v181, i64 %v180
  br label %b165
b165:
  %v167 = load i64, ptr %v164
  %v168 = icmp sge i64 %v167, 1
  br i1 %v168, label %b166, label %b169
b169:
  %v173 = mul i64 %v167, 128
  %v177 = getelementptr i8, ptr %v176, i64 %v173
  %v178 = load <16 x double>, ptr %v177, align 1
  %v183 = getelementptr i8, ptr %v182, i64 %v173
  store <16 x double> %v178, ptr %v183, align 1
  %v184 = add nsw i64 %v167, 1
  store i64 %v184, ptr %v164
  br label %b165
b166:
  %v185 = add nsw i64 %v141, 1
  store i64 %v185, ptr %v138
  br label %b139
b140:
  %v186 = add nsw i64 %v112, 1
  store i64 %v186, ptr %v109
  br label %b110
b111:
  %v187 = add nsw i64 %v82, 1
  store i64 %v187, ptr %v79
  br label %b80
b81:
  %v189 = mul i64 %v108, -16
  %v190 = add i64 %v107, %v189
  %v191 = icmp slt i64 0, %v190
  br i1 %v191, label %b192, label %b193
b192:
  store i64 0, ptr %v194
  %v226 = mul i64 %v108, 12800
  %v229 = getelementptr i8, ptr %v78, i64 %v226
  %v234 = icmp sle i64 8, %v190
  %v237 = mul i64 %v107, 8
  %v239 = getelementptr i8, ptr %v174, i64 %v237
  %v243 = ashr i64 %v107, 3
  %v244 = mul i64 %v108, -2
  %v245 = add i64 %v243, %v244
  %v252 = mul i64 %v108, 128
  %v254 = getelementptr i8, ptr %v174, i64 %v252
  %v260 = mul i64 %v108, 12672
  %v261 = getelementptr i8, ptr %v78, i64 %v237
  %v262 = getelementptr i8, ptr %v261, i64 %v260
  br label %b195
b195:
  %v197 = load i64, ptr %v194
  %v198 = icmp sge i64 %v197, 100
  br i1 %v198, label %b196, label %b199
b199:
  %v200 = load i64, ptr %v1
  %v201 = sub i64 %v200, 24
  store i64 %v201, ptr %v1
  %v202 = load i64, ptr %v1
  %v203 = icmp slt i64 %v202, 0
  br i1 %v203, label %b204, label %b205, !prof !0
b204:
  store i64 524288, ptr %v1
  %v206 = call i64 @thalweg_poll(i64 %a1)
  %v207 = icmp slt i64 %v206, 0
  br i1 %v207, label %b208, label %b209
b208:
  %v210 = inttoptr i64 %a1 to ptr
  %v211 = load atomic i64, ptr %v210 seq_cst, align 8
  %v212 = icmp slt i64 %v211, 0
  %v213 = getelementptr i8, ptr %v210, i64 64
  %v214 = load atomic i64, ptr %v213 seq_cst, align 8
  %v215 = icmp sle i64 %v214, %v23
  %v216 = and i1 %v212, %v215
  br i1 %v216, label %b217, label %b218
b217:
  store i64 %v206, ptr %v0
  br label %b2
b219:
  br label %b218
b218:
  br label %b209
b209:
  br label %b205
b205:
  store i64 0, ptr %v220
  %v227 = mul i64 %v197, 128
  %v230 = getelementptr i8, ptr %v229, i64 %v227
  br label %b221
b221:
  %v223 = load i64, ptr %v220
  %v224 = icmp sge i64 %v223, 1
  br i1 %v224, label %b222, label %b225
b225:
  %v228 = mul i64 %v223, 128
  %v231 = getelementptr i8, ptr %v230, i64 %v228
  store <16 x double> splat (double 0x0000000000000000), ptr %v231, align 1
  %v232 = add nsw i64 %v223, 1
  store i64 %v232, ptr %v220
  br label %b221
b222:
  br i1 %v234, label %b235, label %b236
b235:
  %v238 = mul i64 %v197, 800
  %v240 = getelementptr i8, ptr %v239, i64 %v238
  %v241 = getelementptr i8, ptr %v240, i64 -64
  %v242 = load <8 x double>, ptr %v241, align 1
  store i64 0, ptr %v246
  %v255 = getelementptr i8, ptr %v254, i64 %v238
  br label %b247
b247:
  %v249 = load i64, ptr %v246
  %v250 = icmp sge i64 %v249, %v245
  br i1 %v250, label %b248, label %b251
b251:
  %v253 = mul i64 %v249, 64
  %v256 = getelementptr i8, ptr %v255, i64 %v253
  %v257 = load <8 x double>, ptr %v256, align 1
  %v258 = getelementptr i8, ptr %v230, i64 %v253
  store <8 x double> %v257, ptr %v258, align 1
  %v259 = add nsw i64 %v249, 1
  store i64 %v259, ptr %v246
  br label %b247
b248:
  %v263 = getelementptr i8, ptr %v262, i64 %v227
  %v264 = getelementptr i8, ptr %v263, i64 -64
  store <8 x double> %v242, ptr %v264, align 1
  br label %b233
b265:
  br label %b236
b236:
  store i64 0, ptr %v266
  %v280 = mul i64 %v197, 800
  %v282 = getelementptr i8, ptr %v254, i64 %v280
  br label %b267
b267:
  %v269 = load i64, ptr %v266
  %v270 = icmp sge i64 %v269, %v190
  br i1 %v270, label %b268, label %b271
b271:
  %v273 = mul i64 %v269, -1
  %v274 = add i64 %v190, %v273
  %v275 = call i64 @llvm.smin.i64(i64 8, i64 %v274)
  %v276 = trunc i64 %v275 to i32
  %v277 = insertelement <1 x i32> poison, i32 %v276, i32 0
  %v278 = shufflevector <1 x i32> %v277, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v279 = icmp slt <8 x i32> %v272, %v278
  %v281 = mul i64 %v269, 8
  %v283 = getelementptr i8, ptr %v282, i64 %v281
  %v284 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v283, i32 1, <8 x i1> %v279, <8 x double> zeroinitializer)
  %v285 = getelementptr i8, ptr %v230, i64 %v281
  call void @llvm.masked.store.v8f64.p0(<8 x double> %v284, ptr %v285, i32 1, <8 x i1> %v279)
  %v286 = add nsw i64 %v269, 8
  store i64 %v286, ptr %v266
  br label %b267
b268:
  br label %b233
b233:
  %v287 = add nsw i64 %v197, 1
  store i64 %v287, ptr %v194
  br label %b195
b196:
  br label %b188
b288:
  br label %b193
b193:
  br label %b188
b188:
  %v305 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v303, i64 %v304, ptr %v65)
  %v306 = icmp eq i64 %v305, 0
  br i1 %v306, label %b307, label %b308, !prof !0
b307:
  %v309 = call i1 @thalweg_claim(i64 %a1, i64 %v23)
  br i1 %v309, label %b310, label %b311
b310:
  %v312 = inttoptr i64 %a1 to ptr
  store atomic i64 -3, ptr %v312 release, align 8
  br label %b311
b311:
  store i64 -3, ptr %v0
  br label %b2
b313:
  br label %b308
b308:
  %v314 = inttoptr i64 %v305 to ptr
  %v315 = getelementptr i8, ptr %v314, i64 64
  %v316 = mul i64 %v108, 16
  %v317 = sub i64 %v107, %v316
  %v318 = icmp sge i64 %v317, 1
  %v319 = zext i1 %v318 to i64
  %v320 = add i64 %v108, %v319
  store i64 0, ptr %v321
  br label %b322
b322:
  %v324 = load i64, ptr %v321
  %v325 = icmp sge i64 %v324, %v320
  br i1 %v325, label %b323, label %b326
b326:
  %v327 = load i64, ptr %v1
  %v328 = sub i64 %v327, 70426
  store i64 %v328, ptr %v1
  %v329 = load i64, ptr %v1
  %v330 = icmp slt i64 %v329, 0
  br i1 %v330, label %b331, label %b332, !prof !0
b331:
  store i64 524288, ptr %v1
  %v333 = call i64 @thalweg_poll(i64 %a1)
  %v334 = icmp slt i64 %v333, 0
  br i1 %v334, label %b335, label %b336
b335:
  %v337 = inttoptr i64 %a1 to ptr
  %v338 = load atomic i64, ptr %v337 seq_cst, align 8
  %v339 = icmp slt i64 %v338, 0
  %v340 = getelementptr i8, ptr %v337, i64 64
  %v341 = load atomic i64, ptr %v340 seq_cst, align 8
  %v342 = icmp sle i64 %v341, %v23
  %v343 = and i1 %v339, %v342
  br i1 %v343, label %b344, label %b345
b344:
  store i64 %v333, ptr %v0
  br label %b2
b346:
  br label %b345
b345:
  br label %b336
b336:
  br label %b332
b332:
  %v347 = load i64, ptr %v1
  %v348 = sub i64 %v347, 70425
  store i64 %v348, ptr %v1
  %v349 = load i64, ptr %v1
  %v350 = icmp slt i64 %v349, 0
  br i1 %v350, label %b351, label %b352, !prof !0
b351:
  store i64 524288, ptr %v1
  %v353 = call i64 @thalweg_poll(i64 %a1)
  %v354 = icmp slt i64 %v353, 0
  br i1 %v354, label %b355, label %b356
b355:
  %v357 = inttoptr i64 %a1 to ptr
  %v358 = load atomic i64, ptr %v357 seq_cst, align 8
  %v359 = icmp slt i64 %v358, 0
  %v360 = getelementptr i8, ptr %v357, i64 64
  %v361 = load atomic i64, ptr %v360 seq_cst, align 8
  %v362 = icmp sle i64 %v361, %v23
  %v363 = and i1 %v359, %v362
  br i1 %v363, label %b364, label %b365
b364:
  store i64 %v353, ptr %v0
  br label %b2
b366:
  br label %b365
b365:
  br label %b356
b356:
  br label %b352
b352:
  store i64 0, ptr %v367
  %v456 = mul i64 %v324, 12800
  %v458 = getelementptr i8, ptr %v78, i64 %v456
  %v534 = mul i64 %v324, 128
  %v536 = getelementptr i8, ptr %v315, i64 %v534
  br label %b368
b368:
  %v370 = load i64, ptr %v367
  %v371 = icmp sge i64 %v370, 9
  br i1 %v371, label %b369, label %b372
b372:
  store <8 x double> splat (double 0x0000000000000000), ptr %v373
  store <8 x double> splat (double 0x0000000000000000), ptr %v374
  store <8 x double> splat (double 0x0000000000000000), ptr %v375
  store <8 x double> splat (double 0x0000000000000000), ptr %v376
  store <8 x double> splat (double 0x0000000000000000), ptr %v377
  store <8 x double> splat (double 0x0000000000000000), ptr %v378
  store <8 x double> splat (double 0x0000000000000000), ptr %v379
  store <8 x double> splat (double 0x0000000000000000), ptr %v380
  store <8 x double> splat (double 0x0000000000000000), ptr %v381
  store <8 x double> splat (double 0x0000000000000000), ptr %v382
  store <8 x double> splat (double 0x0000000000000000), ptr %v383
  store <8 x double> splat (double 0x0000000000000000), ptr %v384
  store <8 x double> splat (double 0x0000000000000000), ptr %v385
  store <8 x double> splat (double 0x0000000000000000), ptr %v386
  store <8 x double> splat (double 0x0000000000000000), ptr %v387
  store <8 x double> splat (double 0x0000000000000000), ptr %v388
  store <8 x double> splat (double 0x0000000000000000), ptr %v389
  store <8 x double> splat (double 0x0000000000000000), ptr %v390
  store <8 x double> splat (double 0x0000000000000000), ptr %v391
  store <8 x double> splat (double 0x0000000000000000), ptr %v392
  store <8 x double> splat (double 0x0000000000000000), ptr %v393
  store <8 x double> splat (double 0x0000000000000000), ptr %v394
  store <8 x double> splat (double 0x0000000000000000), ptr %v395
  store <8 x double> splat (double 0x0000000000000000), ptr %v396
  store i64 0, ptr %v397
  %v427 = mul i64 %v370, 9600
  %v429 = getelementptr i8, ptr %v12, i64 %v427
  br label %b398
b398:
  %v400 = load i64, ptr %v397
  %v401 = icmp sge i64 %v400, 100
  br i1 %v401, label %b399, label %b402
b402:
  %v403 = load <8 x double>, ptr %v373
  %v404 = load <8 x double>, ptr %v374
  %v405 = load <8 x double>, ptr %v375
  %v406 = load <8 x double>, ptr %v376
  %v407 = load <8 x double>, ptr %v377
  %v408 = load <8 x double>, ptr %v378
  %v409 = load <8 x double>, ptr %v379
  %v410 = load <8 x double>, ptr %v380
  %v411 = load <8 x double>, ptr %v381
  %v412 = load <8 x double>, ptr %v382
  %v413 = load <8 x double>, ptr %v383
  %v414 = load <8 x double>, ptr %v384
  %v415 = load <8 x double>, ptr %v385
  %v416 = load <8 x double>, ptr %v386
  %v417 = load <8 x double>, ptr %v387
  %v418 = load <8 x double>, ptr %v388
  %v419 = load <8 x double>, ptr %v389
  %v420 = load <8 x double>, ptr %v390
  %v421 = load <8 x double>, ptr %v391
  %v422 = load <8 x double>, ptr %v392
  %v423 = load <8 x double>, ptr %v393
  %v424 = load <8 x double>, ptr %v394
  %v425 = load <8 x double>, ptr %v395
  %v426 = load <8 x double>, ptr %v396
  %v428 = mul i64 %v400, 8
  %v430 = getelementptr i8, ptr %v429, i64 %v428
  %v431 = load double, ptr %v430, align 1
  %v432 = getelementptr i8, ptr %v430, i64 800
  %v433 = load double, ptr %v432, align 1
  %v434 = getelementptr i8, ptr %v430, i64 1600
  %v435 = load double, ptr %v434, align 1
  %v436 = getelementptr i8, ptr %v430, i64 2400
  %v437 = load double, ptr %v436, align 1
  %v438 = getelementptr i8, ptr %v430, i64 3200
  %v439 = load double, ptr %v438, align 1
  %v440 = getelementptr i8, ptr %v430, i64 4000
  %v441 = load double, ptr %v440, align 1
  %v442 = getelementptr i8, ptr %v430, i64 4800
  %v443 = load double, ptr %v442, align 1
  %v444 = getelementptr i8, ptr %v430, i64 5600
  %v445 = load double, ptr %v444, align 1
  %v446 = getelementptr i8, ptr %v430, i64 6400
  %v447 = load double, ptr %v446, align 1
  %v448 = getelementptr i8, ptr %v430, i64 7200
  %v449 = load double, ptr %v448, align 1
  %v450 = getelementptr i8, ptr %v430, i64 8000
  %v451 = load double, ptr %v450, align 1
  %v452 = getelementptr i8, ptr %v430, i64 8800
  %v453 = load double, ptr %v452, align 1
  %v454 = insertelement <1 x double> poison, double %v431, i32 0
  %v455 = shufflevector <1 x double> %v454, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v457 = mul i64 %v400, 128
  %v459 = getelementptr i8, ptr %v458, i64 %v457
  %v460 = load <8 x double>, ptr %v459, align 1
  %v461 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v455, <8 x double> %v460, <8 x double> %v403)
  store <8 x double> %v461, ptr %v373
  %v462 = getelementptr i8, ptr %v459, i64 64
  %v463 = load <8 x double>, ptr %v462, align 1
  %v464 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v455, <8 x double> %v463, <8 x double> %v404)
  store <8 x double> %v464, ptr %v374
  %v465 = insertelement <1 x double> poison, double %v433, i32 0
  %v466 = shufflevector <1 x double> %v465, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v467 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v466, <8 x double> %v460, <8 x double> %v405)
  store <8 x double> %v467, ptr %v375
  %v468 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v466, <8 x double> %v463, <8 x double> %v406)
  store <8 x double> %v468, ptr %v376
  %v469 = insertelement <1 x double> poison, double %v435, i32 0
  %v470 = shufflevector <1 x double> %v469, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v471 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v470, <8 x double> %v460, <8 x double> %v407)
  store <8 x double> %v471, ptr %v377
  %v472 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v470, <8 x double> %v463, <8 x double> %v408)
  store <8 x double> %v472, ptr %v378
  %v473 = insertelement <1 x double> poison, double %v437, i32 0
  %v474 = shufflevector <1 x double> %v473, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v475 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v474, <8 x double> %v460, <8 x double> %v409)
  store <8 x double> %v475, ptr %v379
  %v476 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v474, <8 x double> %v463, <8 x double> %v410)
  store <8 x double> %v476, ptr %v380
  %v477 = insertelement <1 x double> poison, double %v439, i32 0
  %v478 = shufflevector <1 x double> %v477, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v479 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v478, <8 x double> %v460, <8 x double> %v411)
  store <8 x double> %v479, ptr %v381
  %v480 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v478, <8 x double> %v463, <8 x double> %v412)
  store <8 x double> %v480, ptr %v382
  %v481 = insertelement <1 x double> poison, double %v441, i32 0
  %v482 = shufflevector <1 x double> %v481, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v483 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v482, <8 x double> %v460, <8 x double> %v413)
  store <8 x double> %v483, ptr %v383
  %v484 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v482, <8 x double> %v463, <8 x double> %v414)
  store <8 x double> %v484, ptr %v384
  %v485 = insertelement <1 x double> poison, double %v443, i32 0
  %v486 = shufflevector <1 x double> %v485, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v487 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v486, <8 x double> %v460, <8 x double> %v415)
  store <8 x double> %v487, ptr %v385
  %v488 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v486, <8 x double> %v463, <8 x double> %v416)
  store <8 x double> %v488, ptr %v386
  %v489 = insertelement <1 x double> poison, double %v445, i32 0
  %v490 = shufflevector <1 x double> %v489, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v491 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v490, <8 x double> %v460, <8 x double> %v417)
  store <8 x double> %v491, ptr %v387
  %v492 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v490, <8 x double> %v463, <8 x double> %v418)
  store <8 x double> %v492, ptr %v388
  %v493 = insertelement <1 x double> poison, double %v447, i32 0
  %v494 = shufflevector <1 x double> %v493, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v495 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v494, <8 x double> %v460, <8 x double> %v419)
  store <8 x double> %v495, ptr %v389
  %v496 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v494, <8 x double> %v463, <8 x double> %v420)
  store <8 x double> %v496, ptr %v390
  %v497 = insertelement <1 x double> poison, double %v449, i32 0
  %v498 = shufflevector <1 x double> %v497, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v499 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v498, <8 x double> %v460, <8 x double> %v421)
  store <8 x double> %v499, ptr %v391
  %v500 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v498, <8 x double> %v463, <8 x double> %v422)
  store <8 x double> %v500, ptr %v392
  %v501 = insertelement <1 x double> poison, double %v451, i32 0
  %v502 = shufflevector <1 x double> %v501, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v503 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v502, <8 x double> %v460, <8 x double> %v423)
  store <8 x double> %v503, ptr %v393
  %v504 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v502, <8 x double> %v463, <8 x double> %v424)
  store <8 x double> %v504, ptr %v394
  %v505 = insertelement <1 x double> poison, double %v453, i32 0
  %v506 = shufflevector <1 x double> %v505, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v507 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v506, <8 x double> %v460, <8 x double> %v425)
  store <8 x double> %v507, ptr %v395
  %v508 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v506, <8 x double> %v463, <8 x double> %v426)
  store <8 x double> %v508, ptr %v396
  %v509 = add nsw i64 %v400, 1
  store i64 %v509, ptr %v397
  br label %b398
b399:
  %v510 = load <8 x double>, ptr %v373
  %v511 = load <8 x double>, ptr %v374
  %v512 = load <8 x double>, ptr %v375
  %v513 = load <8 x double>, ptr %v376
  %v514 = load <8 x double>, ptr %v377
  %v515 = load <8 x double>, ptr %v378
  %v516 = load <8 x double>, ptr %v379
  %v517 = load <8 x double>, ptr %v380
  %v518 = load <8 x double>, ptr %v381
  %v519 = load <8 x double>, ptr %v382
  %v520 = load <8 x double>, ptr %v383
  %v521 = load <8 x double>, ptr %v384
  %v522 = load <8 x double>, ptr %v385
  %v523 = load <8 x double>, ptr %v386
  %v524 = load <8 x double>, ptr %v387
  %v525 = load <8 x double>, ptr %v388
  %v526 = load <8 x double>, ptr %v389
  %v527 = load <8 x double>, ptr %v390
  %v528 = load <8 x double>, ptr %v391
  %v529 = load <8 x double>, ptr %v392
  %v530 = load <8 x double>, ptr %v393
  %v531 = load <8 x double>, ptr %v394
  %v532 = load <8 x double>, ptr %v395
  %v533 = load <8 x double>, ptr %v396
  %v535 = mul i64 %v370, 7680
  %v537 = getelementptr i8, ptr %v536, i64 %v535
  store <8 x double> %v510, ptr %v537, align 1
  %v538 = getelementptr i8, ptr %v537, i64 64
  store <8 x double> %v511, ptr %v538, align 1
  %v539 = getelementptr i8, ptr %v537, i64 640
  store <8 x double> %v512, ptr %v539, align 1
  %v540 = getelementptr i8, ptr %v537, i64 704
  store <8 x double> %v513, ptr %v540, align 1
  %v541 = getelementptr i8, ptr %v537, i64 1280
  store <8 x double> %v514, ptr %v541, align 1
  %v542 = getelementptr i8, ptr %v537, i64 1344
  store <8 x double> %v515, ptr %v542, align 1
  %v543 = getelementptr i8, ptr %v537, i64 1920
  store <8 x double> %v516, ptr %v543, align 1
  %v544 = getelementptr i8, ptr %v537, i64 1984
  store <8 x double> %v517, ptr %v544, align 1
  %v545 = getelementptr i8, ptr %v537, i64 2560
  store <8 x double> %v518, ptr %v545, align 1
  %v546 = getelementptr i8, ptr %v537, i64 2624
  store <8 x double> %v519, ptr %v546, align 1
  %v547 = getelementptr i8, ptr %v537, i64 3200
  store <8 x double> %v520, ptr %v547, align 1
  %v548 = getelementptr i8, ptr %v537, i64 3264
  store <8 x double> %v521, ptr %v548, align 1
  %v549 = getelementptr i8, ptr %v537, i64 3840
  store <8 x double> %v522, ptr %v549, align 1
  %v550 = getelementptr i8, ptr %v537, i64 3904
  store <8 x double> %v523, ptr %v550, align 1
  %v551 = getelementptr i8, ptr %v537, i64 4480
  store <8 x double> %v524, ptr %v551, align 1
  %v552 = getelementptr i8, ptr %v537, i64 4544
  store <8 x double> %v525, ptr %v552, align 1
  %v553 = getelementptr i8, ptr %v537, i64 5120
  store <8 x double> %v526, ptr %v553, align 1
  %v554 = getelementptr i8, ptr %v537, i64 5184
  store <8 x double> %v527, ptr %v554, align 1
  %v555 = getelementptr i8, ptr %v537, i64 5760
  store <8 x double> %v528, ptr %v555, align 1
  %v556 = getelementptr i8, ptr %v537, i64 5824
  store <8 x double> %v529, ptr %v556, align 1
  %v557 = getelementptr i8, ptr %v537, i64 6400
  store <8 x double> %v530, ptr %v557, align 1
  %v558 = getelementptr i8, ptr %v537, i64 6464
  store <8 x double> %v531, ptr %v558, align 1
  %v559 = getelementptr i8, ptr %v537, i64 7040
  store <8 x double> %v532, ptr %v559, align 1
  %v560 = getelementptr i8, ptr %v537, i64 7104
  store <8 x double> %v533, ptr %v560, align 1
  %v561 = add nsw i64 %v370, 1
  store i64 %v561, ptr %v367
  br label %b368
b369:
  %v562 = add nsw i64 %v324, 1
  store i64 %v562, ptr %v321
  br label %b322
b323:
  store i64 0, ptr %v563
  %v589 = mul i64 %v107, 8
  %v591 = getelementptr i8, ptr %v315, i64 %v589
  %v595 = ashr i64 %v107, 5
  %v607 = getelementptr i8, ptr %v8, i64 %v170
  %v611 = mul i64 %v595, 32
  %v612 = ashr i64 %v107, 3
  %v613 = mul i64 %v612, 8
  %v625 = getelementptr i8, ptr %v607, i64 %v589
  br label %b564
b564:
  %v566 = load i64, ptr %v563
  %v567 = icmp sge i64 %v566, 100
  br i1 %v567, label %b565, label %b568
b568:
  %v569 = load i64, ptr %v1
  %v570 = sub i64 %v569, 22
  store i64 %v570, ptr %v1
  %v571 = load i64, ptr %v1
  %v572 = icmp slt i64 %v571, 0
  br i1 %v572, label %b573, label %b574, !prof !0
b573:
  store i64 524288, ptr %v1
  %v575 = call i64 @thalweg_poll(i64 %a1)
  %v576 = icmp slt i64 %v575, 0
  br i1 %v576, label %b577, label %b578
b577:
  %v579 = inttoptr i64 %a1 to ptr
  %v580 = load atomic i64, ptr %v579 seq_cst, align 8
  %v581 = icmp slt i64 %v580, 0
  %v582 = getelementptr i8, ptr %v579, i64 64
  %v583 = load atomic i64, ptr %v582 seq_cst, align 8
  %v584 = icmp sle i64 %v583, %v23
  %v585 = and i1 %v581, %v584
  br i1 %v585, label %b586, label %b587
b586:
  store i64 %v575, ptr %v0
  br label %b2
b588:
  br label %b587
b587:
  br label %b578
b578:
  br label %b574
b574:
  %v590 = mul i64 %v566, 640
  %v592 = getelementptr i8, ptr %v591, i64 %v590
  %v593 = getelementptr i8, ptr %v592, i64 -64
  %v594 = load <8 x double>, ptr %v593, align 1
  store i64 0, ptr %v596
  %v603 = getelementptr i8, ptr %v315, i64 %v590
  %v606 = mul i64 %v566, 800
  %v608 = getelementptr i8, ptr %v607, i64 %v606
  br label %b597
b597:
  %v599 = load i64, ptr %v596
  %v600 = icmp sge i64 %v599, %v595
  br i1 %v600, label %b598, label %b601
b601:
  %v602 = mul i64 %v599, 256
  %v604 = getelementptr i8, ptr %v603, i64 %v602
  %v605 = load <32 x double>, ptr %v604, align 1
  %v609 = getelementptr i8, ptr %v608, i64 %v602
  store <32 x double> %v605, ptr %v609, align 1
  %v610 = add nsw i64 %v599, 1
  store i64 %v610, ptr %v596
  br label %b597
b598:
  store i64 %v611, ptr %v614
  br label %b615
b615:
  %v617 = load i64, ptr %v614
  %v618 = icmp sge i64 %v617, %v613
  br i1 %v618, label %b616, label %b619
b619:
  %v620 = mul i64 %v617, 8
  %v621 = getelementptr i8, ptr %v603, i64 %v620
  %v622 = load <8 x double>, ptr %v621, align 1
  %v623 = getelementptr i8, ptr %v608, i64 %v620
  store <8 x double> %v622, ptr %v623, align 1
  %v624 = add nsw i64 %v617, 8
  store i64 %v624, ptr %v614
  br label %b615
b616:
  %v626 = getelementptr i8, ptr %v625, i64 %v606
  %v627 = getelementptr i8, ptr %v626, i64 -64
  store <8 x double> %v594, ptr %v627, align 1
  %v628 = add nsw i64 %v566, 1
  store i64 %v628, ptr %v563
  br label %b564
b565:
  %v629 = add nsw i64 %v20, 1
  store i64 %v629, ptr %v17
  br label %b18
b19:
  br label %b2
b2:
  %v630 = load i64, ptr %v66
  %v631 = icmp ne i64 %v630, 0
  br i1 %v631, label %b632, label %b633
b632:
  call void @thalweg_release(i64 %v630)
  br label %b633
b633:
  %v634 = load i64, ptr %v303
  %v635 = icmp ne i64 %v634, 0
  br i1 %v635, label %b636, label %b637
b636:
  call void @thalweg_release(i64 %v634)
  br label %b637
b637:
  call void @thalweg_release_spares(ptr %v65)
  %v638 = load i64, ptr %v0
  ret i64 %v638
b639:
  unreachable
}
define internal i64 @task2_line103(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v21 = alloca i64
  %v69 = alloca [8 x i64]
  store [8 x i64] zeroinitializer, ptr %v69
  %v70 = alloca i64
  store i64 0, ptr %v70
  %v87 = alloca i64
  %v113 = alloca i64
  %v119 = alloca i64
  %v194 = alloca i64
  %v220 = alloca i64
  %v268 = alloca i64
  %v311 = alloca i64
  %v329 = alloca <8 x double>
  %v352 = alloca i64
  store i64 0, ptr %v352
  %v370 = alloca i64
  %v416 = alloca i64
  %v422 = alloca <8 x double>
  %v423 = alloca <8 x double>
  %v424 = alloca <8 x double>
  %v425 = alloca <8 x double>
  %v426 = alloca <8 x double>
  %v427 = alloca <8 x double>
  %v428 = alloca <8 x double>
  %v429 = alloca <8 x double>
  %v430 = alloca <8 x double>
  %v431 = alloca <8 x double>
  %v432 = alloca <8 x double>
  %v433 = alloca <8 x double>
  %v434 = alloca <8 x double>
  %v435 = alloca <8 x double>
  %v436 = alloca <8 x double>
  %v437 = alloca <8 x double>
  %v438 = alloca <8 x double>
  %v439 = alloca <8 x double>
  %v440 = alloca <8 x double>
  %v441 = alloca <8 x double>
  %v442 = alloca <8 x double>
  %v443 = alloca <8 x double>
  %v444 = alloca <8 x double>
  %v445 = alloca <8 x double>
  %v446 = alloca i64
  %v645 = alloca i64
  %v686 = alloca i64
  %v707 = alloca i64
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
  %v19 = add i64 0, %a2
  %v20 = add i64 0, %a3
  store i64 %v19, ptr %v21
  %v48 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 8, i64 4)
  %v49 = extractvalue {i64, i1} %v48, 0
  %v50 = extractvalue {i64, i1} %v48, 1
  %v51 = xor i1 %v50, -1
  %v52 = icmp sge i64 4, 0
  %v53 = and i1 %v51, %v52
  %v54 = and i1 true, %v53
  %v55 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 %v49, i64 100)
  %v56 = extractvalue {i64, i1} %v55, 0
  %v57 = extractvalue {i64, i1} %v55, 1
  %v58 = xor i1 %v57, -1
  %v59 = icmp sge i64 100, 0
  %v60 = and i1 %v58, %v59
  %v61 = and i1 %v54, %v60
  %v62 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 %v56, i64 16)
  %v63 = extractvalue {i64, i1} %v62, 0
  %v64 = extractvalue {i64, i1} %v62, 1
  %v65 = xor i1 %v64, -1
  %v66 = icmp sge i64 16, 0
  %v67 = and i1 %v65, %v66
  %v68 = and i1 %v61, %v67
  %v71 = select i1 %v68, i64 %v63, i64 -1
  %v317 = trunc <8 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7> to <8 x i32>
  %v338 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 8, i64 108)
  %v339 = extractvalue {i64, i1} %v338, 0
  %v340 = extractvalue {i64, i1} %v338, 1
  %v341 = xor i1 %v340, -1
  %v342 = icmp sge i64 108, 0
  %v343 = and i1 %v341, %v342
  %v344 = and i1 true, %v343
  %v345 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 %v339, i64 80)
  %v346 = extractvalue {i64, i1} %v345, 0
  %v347 = extractvalue {i64, i1} %v345, 1
  %v348 = xor i1 %v347, -1
  %v349 = icmp sge i64 80, 0
  %v350 = and i1 %v348, %v349
  %v351 = and i1 %v344, %v350
  %v353 = select i1 %v351, i64 %v346, i64 -1
  br label %b22
b22:
  %v24 = load i64, ptr %v21
  %v25 = icmp sge i64 %v24, %v20
  br i1 %v25, label %b23, label %b26
b26:
  %v27 = sub i64 %v24, 0
  %v28 = load i64, ptr %v1
  %v29 = sub i64 %v28, 5
  store i64 %v29, ptr %v1
  %v30 = load i64, ptr %v1
  %v31 = icmp slt i64 %v30, 0
  br i1 %v31, label %b32, label %b33, !prof !0
b32:
  store i64 524288, ptr %v1
  %v34 = call i64 @thalweg_poll(i64 %a1)
  %v35 = icmp slt i64 %v34, 0
  br i1 %v35, label %b36, label %b37
b36:
  %v38 = inttoptr i64 %a1 to ptr
  %v39 = load atomic i64, ptr %v38 seq_cst, align 8
  %v40 = icmp slt i64 %v39, 0
  %v41 = getelementptr i8, ptr %v38, i64 64
  %v42 = load atomic i64, ptr %v41 seq_cst, align 8
  %v43 = icmp sle i64 %v42, %v27
  %v44 = and i1 %v40, %v43
  br i1 %v44, label %b45, label %b46
b45:
  store i64 %v34, ptr %v0
  br label %b2
b47:
  br label %b46
b46:
  br label %b37
b37:
  br label %b33
b33:
  %v72 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v70, i64 %v71, ptr %v69)
  %v73 = icmp eq i64 %v72, 0
  br i1 %v73, label %b74, label %b75, !prof !0
b74:
  %v76 = call i1 @thalweg_claim(i64 %a1, i64 %v27)
  br i1 %v76, label %b77, label %b78
b77:
  %v79 = inttoptr i64 %a1 to ptr
  store atomic i64 -3, ptr %v79 release, align 8
  br label %b78
b78:
  store i64 -3, ptr %v0
  br label %b2
b80:
  br label %b75
b75:
  %v81 = inttoptr i64 %v72 to ptr
  %v82 = getelementptr i8, ptr %v81, i64 64
  %v83 = mul i64 %v24, -64
  %v84 = add i64 %v83, 100
  %v85 = call i64 @llvm.smin.i64(i64 64, i64 %v84)
  %v86 = ashr i64 %v85, 4
  store i64 0, ptr %v87
  %v125 = mul i64 %v24, 51200
  %v129 = getelementptr i8, ptr %v4, i64 %v125
  br label %b88
b88:
  %v90 = load i64, ptr %v87
  %v91 = icmp sge i64 %v90, %v86
  br i1 %v91, label %b89, label %b92
b92:
  %v93 = load i64, ptr %v1
  %v94 = sub i64 %v93, 801
  store i64 %v94, ptr %v1
  %v95 = load i64, ptr %v1
  %v96 = icmp slt i64 %v95, 0
  br i1 %v96, label %b97, label %b98, !prof !0
b97:
  store i64 524288, ptr %v1
  %v99 = call i64 @thalweg_poll(i64 %a1)
  %v100 = icmp slt i64 %v99, 0
  br i1 %v100, label %b101, label %b102
b101:
  %v103 = inttoptr i64 %a1 to ptr
  %v104 = load atomic i64, ptr %v103 seq_cst, align 8
  %v105 = icmp slt i64 %v104, 0
  %v106 = getelementptr i8, ptr %v103, i64 64
  %v107 = load atomic i64, ptr %v106 seq_cst, align 8
  %v108 = icmp sle i64 %v107, %v27
  %v109 = and i1 %v105, %v108
  br i1 %v109, label %b110, label %b111
b110:
  store i64 %v99, ptr %v0
  br label %b2
b112:
  br label %b111
b111:
  br label %b102
b102:
  br label %b98
b98:
  store i64 0, ptr %v113
  %v126 = mul i64 %v90, 12800
  %v130 = getelementptr i8, ptr %v129, i64 %v126
  %v182 = getelementptr i8, ptr %v82, i64 %v126
  br label %b114
b114:
  %v116 = load i64, ptr %v113
  %v117 = icmp sge i64 %v116, 100
  br i1 %v117, label %b115, label %b118
b118:
  store i64 0, ptr %v119
  %v127 = mul i64 %v116, 8
  %v131 = getelementptr i8, ptr %v130, i64 %v127
  %v180 = mul i64 %v116, 128
  %v183 = getelementptr i8, ptr %v182, i64 %v180
  br label %b120
b120:
  %v122 = load i64, ptr %v119
  %v123 = icmp sge i64 %v122, 1
  br i1 %v123, label %b121, label %b124
b124:
  %v128 = mul i64 %v122, 12800
  %v132 = getelementptr i8, ptr %v131, i64 %v128
  %v133 = getelementptr i8, ptr %v132, i64 800
  %v134 = getelementptr i8, ptr %v132, i64 1600
  %v135 = getelementptr i8, ptr %v132, i64 2400
  %v136 = getelementptr i8, ptr %v132, i64 3200
  %v137 = getelementptr i8, ptr %v132, i64 4000
  %v138 = getelementptr i8, ptr %v132, i64 4800
  %v139 = getelementptr i8, ptr %v132, i64 5600
  %v140 = getelementptr i8, ptr %v132, i64 6400
  %v141 = getelementptr i8, ptr %v132, i64 7200
  %v142 = getelementptr i8, ptr %v132, i64 8000
  %v143 = getelementptr i8, ptr %v132, i64 8800
  %v144 = getelementptr i8, ptr %v132, i64 9600
  %v145 = getelementptr i8, ptr %v132, i64 10400
  %v146 = getelementptr i8, ptr %v132, i64 11200
  %v147 = getelementptr i8, ptr %v132, i64 12000
  %v148 = load double, ptr %v132, align 1
  %v149 = load double, ptr %v133, align 1
  %v150 = load double, ptr %v134, align 1
  %v151 = load double, ptr %v135, align 1
  %v152 = load double, ptr %v136, align 1
  %v153 = load double, ptr %v137, align 1
  %v154 = load double, ptr %v138, align 1
  %v155 = load double, ptr %v139, align 1
  %v156 = load double, ptr %v140, align 1
  %v157 = load double, ptr %v141, align 1
  %v158 = load double, ptr %v142, align 1
  %v159 = load double, ptr %v143, align 1
  %v160 = load double, ptr %v144, align 1
  %v161 = load double, ptr %v145, align 1
  %v162 = load double, ptr %v146, align 1
  %v163 = load double, ptr %v147, align 1
  %v164 = insertelement <16 x double> poison, double %v148, i32 0
  %v165 = insertelement <16 x double> %v164, double %v149, i32 1
  %v166 = insertelement <16 x double> %v165, double %v150, i32 2
  %v167 = insertelement <16 x double> %v166, double %v151, i32 3
  %v168 = insertelement <16 x double> %v167, double %v152, i32 4
  %v169 = insertelement <16 x double> %v168, double %v153, i32 5
  %v170 = insertelement <16 x double> %v169, double %v154, i32 6
  %v171 = insertelement <16 x double> %v170, double %v155, i32 7
  %v172 = insertelement <16 x double> %v171, double %v156, i32 8
  %v173 = insertelement <16 x double> %v172, double %v157, i32 9
  %v174 = insertelement <16 x double> %v173, double %v158, i32 10
  %v175 = insertelement <16 x double> %v174, double %v159, i32 11
  %v176 = insertelement <16 x double> %v175, double %v160, i32 12
  %v177 = insertelement <16 x double> %v176, double %v161, i32 13
  %v178 = insertelement <16 x double> %v177, double %v162, i32 14
  %v179 = insertelement <16 x double> %v178, double %v163, i32 15
  %v181 = mul i64 %v122, 128
  %v184 = getelementptr i8, ptr %v183, i64 %v181
  store <16 x double> %v179, ptr %v184, align 1
  %v185 = add nsw i64 %v122, 1
  store i64 %v185, ptr %v119
  br label %b120
b121:
  %v186 = add nsw i64 %v116, 1
  store i64 %v186, ptr %v113
  br label %b114
b115:
  %v187 = add nsw i64 %v90, 1
  store i64 %v187, ptr %v87
  br label %b88
b89:
  %v189 = mul i64 %v86, -16
  %v190 = add i64 %v85, %v189
  %v191 = icmp slt i64 0, %v190
  br i1 %v191, label %b192, label %b193
b192:
  store i64 0, ptr %v194
  %v226 = mul i64 %v86, 12800
  %v229 = getelementptr i8, ptr %v82, i64 %v226
  %v234 = icmp sle i64 8, %v190
  %v237 = mul i64 %v85, 800
  %v239 = getelementptr i8, ptr %v129, i64 %v237
  %v265 = ashr i64 %v85, 3
  %v266 = mul i64 %v86, -2
  %v267 = add i64 %v265, %v266
  %v275 = getelementptr i8, ptr %v129, i64 %v226
  %v304 = mul i64 %v85, 8
  %v305 = mul i64 %v86, 12672
  %v306 = getelementptr i8, ptr %v82, i64 %v304
  %v307 = getelementptr i8, ptr %v306, i64 %v305
  br label %b195
b195:
  %v197 = load i64, ptr %v194
  %v198 = icmp sge i64 %v197, 100
  br i1 %v198, label %b196, label %b199
b199:
  %v200 = load i64, ptr %v1
  %v201 = sub i64 %v200, 24
  store i64 %v201, ptr %v1
  %v202 = load i64, ptr %v1
  %v203 = icmp slt i64 %v202, 0
  br i1 %v203, label %b204, label %b205, !prof !0
b204:
  store i64 524288, ptr %v1
  %v206 = call i64 @thalweg_poll(i64 %a1)
  %v207 = icmp slt i64 %v206, 0
  br i1 %v207, label %b208, label %b209
b208:
  %v210 = inttoptr i64 %a1 to ptr
  %v211 = load atomic i64, ptr %v210 seq_cst, align 8
  %v212 = icmp slt i64 %v211, 0
  %v213 = getelementptr i8, ptr %v210, i64 64
  %v214 = load atomic i64, ptr %v213 seq_cst, align 8
  %v215 = icmp sle i64 %v214, %v27
  %v216 = and i1 %v212, %v215
  br i1 %v216, label %b217, label %b218
b217:
  store i64 %v206, ptr %v0
  br label %b2
b219:
  br label %b218
b218:
  br label %b209
b209:
  br label %b205
b205:
  store i64 0, ptr %v220
  %v227 = mul i64 %v197, 128
  %v230 = getelementptr i8, ptr %v229, i64 %v227
  br label %b221
b221:
  %v223 = load i64, ptr %v220
  %v224 = icmp sge i64 %v223, 1
  br i1 %v224, label %b222, label %b225
b225:
  %v228 = mul i64 %v223, 128
  %v231 = getelementptr i8, ptr %v230, i64 %v228
  store <16 x double> splat (double 0x0000000000000000), ptr %v231, align 1
  %v232 = add nsw i64 %v223, 1
  store i64 %v232, ptr %v220
  br label %b221
b222:
  br i1 %v234, label %b235, label %b236
b235:
  %v238 = mul i64 %v197, 8
  %v240 = getelementptr i8, ptr %v239, i64 %v238
  %v241 = getelementptr i8, ptr %v240, i64 -6400
  %v242 = getelementptr i8, ptr %v241, i64 800
  %v243 = getelementptr i8, ptr %v241, i64 1600
  %v244 = getelementptr i8, ptr %v241, i64 2400
  %v245 = getelementptr i8, ptr %v241, i64 3200
  %v246 = getelementptr i8, ptr %v241, i64 4000
  %v247 = getelementptr i8, ptr %v241, i64 4800
  %v248 = getelementptr i8, ptr %v241, i64 5600
  %v249 = load double, ptr %v241, align 1
  %v250 = load double, ptr %v242, align 1
  %v251 = load double, ptr %v243, align 1
  %v252 = load double, ptr %v244, align 1
  %v253 = load double, ptr %v245, align 1
  %v254 = load double, ptr %v246, align 1
  %v255 = load double, ptr %v247, align 1
  %v256 = load double, ptr %v248, align 1
  %v257 = insertelement <8 x double> poison, double %v249, i32 0
  %v258 = insertelement <8 x double> %v257, double %v250, i32 1
  %v259 = insertelement <8 x double> %v258, double %v251, i32 2
  %v260 = insertelement <8 x double> %v259, double %v252, i32 3
  %v261 = insertelement <8 x double> %v260, double %v253, i32 4
  %v262 = insertelement <8 x double> %v261, double %v254, i32 5
  %v263 = insertelement <8 x double> %v262, double %v255, i32 6
  %v264 = insertelement <8 x double> %v263, double %v256, i32 7
  store i64 0, ptr %v268
  %v276 = getelementptr i8, ptr %v275, i64 %v238
  br label %b269
b269:
  %v271 = load i64, ptr %v268
  %v272 = icmp sge i64 %v271, %v267
  br i1 %v272, label %b270, label %b273
b273:
  %v274 = mul i64 %v271, 6400
  %v277 = getelementptr i8, ptr %v276, i64 %v274
  %v278 = getelementptr i8, ptr %v277, i64 800
  %v279 = getelementptr i8, ptr %v277, i64 1600
  %v280 = getelementptr i8, ptr %v277, i64 2400
  %v281 = getelementptr i8, ptr %v277, i64 3200
  %v282 = getelementptr i8, ptr %v277, i64 4000
  %v283 = getelementptr i8, ptr %v277, i64 4800
  %v284 = getelementptr i8, ptr %v277, i64 5600
  %v285 = load double, ptr %v277, align 1
  %v286 = load double, ptr %v278, align 1
  %v287 = load double, ptr %v279, align 1
  %v288 = load double, ptr %v280, align 1
  %v289 = load double, ptr %v281, align 1
  %v290 = load double, ptr %v282, align 1
  %v291 = load double, ptr %v283, align 1
  %v292 = load double, ptr %v284, align 1
  %v293 = insertelement <8 x double> poison, double %v285, i32 0
  %v294 = insertelement <8 x double> %v293, double %v286, i32 1
  %v295 = insertelement <8 x double> %v294, double %v287, i32 2
  %v296 = insertelement <8 x double> %v295, double %v288, i32 3
  %v297 = insertelement <8 x double> %v296, double %v289, i32 4
  %v298 = insertelement <8 x double> %v297, double %v290, i32 5
  %v299 = insertelement <8 x double> %v298, double %v291, i32 6
  %v300 = insertelement <8 x double> %v299, double %v292, i32 7
  %v301 = mul i64 %v271, 64
  %v302 = getelementptr i8, ptr %v230, i64 %v301
  store <8 x double> %v300, ptr %v302, align 1
  %v303 = add nsw i64 %v271, 1
  store i64 %v303, ptr %v268
  br label %b269
b270:
  %v308 = getelementptr i8, ptr %v307, i64 %v227
  %v309 = getelementptr i8, ptr %v308, i64 -64
  store <8 x double> %v264, ptr %v309, align 1
  br label %b233
b310:
  br label %b236
b236:
  store i64 0, ptr %v311
  %v325 = mul i64 %v197, 8
  %v327 = getelementptr i8, ptr %v275, i64 %v325
  br label %b312
b312:
  %v314 = load i64, ptr %v311
  %v315 = icmp sge i64 %v314, %v190
  br i1 %v315, label %b313, label %b316
b316:
  %v318 = mul i64 %v314, -1
  %v319 = add i64 %v190, %v318
  %v320 = call i64 @llvm.smin.i64(i64 8, i64 %v319)
  %v321 = trunc i64 %v320 to i32
  %v322 = insertelement <1 x i32> poison, i32 %v321, i32 0
  %v323 = shufflevector <1 x i32> %v322, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v324 = icmp slt <8 x i32> %v317, %v323
  %v326 = mul i64 %v314, 800
  %v328 = getelementptr i8, ptr %v327, i64 %v326
  store <8 x double> zeroinitializer, ptr %v329
  %v330 = bitcast <8 x i1> %v324 to i8
  %v331 = zext i8 %v330 to i64
  call void @copy_lanes_i64(ptr %v329, i64 8, ptr %v328, i64 800, i64 %v331)
  %v332 = load <8 x double>, ptr %v329
  %v333 = mul i64 %v314, 8
  %v334 = getelementptr i8, ptr %v230, i64 %v333
  call void @llvm.masked.store.v8f64.p0(<8 x double> %v332, ptr %v334, i32 1, <8 x i1> %v324)
  %v335 = add nsw i64 %v314, 8
  store i64 %v335, ptr %v311
  br label %b312
b313:
  br label %b233
b233:
  %v336 = add nsw i64 %v197, 1
  store i64 %v336, ptr %v194
  br label %b195
b196:
  br label %b188
b337:
  br label %b193
b193:
  br label %b188
b188:
  %v354 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v352, i64 %v353, ptr %v69)
  %v355 = icmp eq i64 %v354, 0
  br i1 %v355, label %b356, label %b357, !prof !0
b356:
  %v358 = call i1 @thalweg_claim(i64 %a1, i64 %v27)
  br i1 %v358, label %b359, label %b360
b359:
  %v361 = inttoptr i64 %a1 to ptr
  store atomic i64 -3, ptr %v361 release, align 8
  br label %b360
b360:
  store i64 -3, ptr %v0
  br label %b2
b362:
  br label %b357
b357:
  %v363 = inttoptr i64 %v354 to ptr
  %v364 = getelementptr i8, ptr %v363, i64 64
  %v365 = mul i64 %v86, 16
  %v366 = sub i64 %v85, %v365
  %v367 = icmp sge i64 %v366, 1
  %v368 = zext i1 %v367 to i64
  %v369 = add i64 %v86, %v368
  store i64 0, ptr %v370
  br label %b371
b371:
  %v373 = load i64, ptr %v370
  %v374 = icmp sge i64 %v373, %v369
  br i1 %v374, label %b372, label %b375
b375:
  %v376 = load i64, ptr %v1
  %v377 = sub i64 %v376, 70426
  store i64 %v377, ptr %v1
  %v378 = load i64, ptr %v1
  %v379 = icmp slt i64 %v378, 0
  br i1 %v379, label %b380, label %b381, !prof !0
b380:
  store i64 524288, ptr %v1
  %v382 = call i64 @thalweg_poll(i64 %a1)
  %v383 = icmp slt i64 %v382, 0
  br i1 %v383, label %b384, label %b385
b384:
  %v386 = inttoptr i64 %a1 to ptr
  %v387 = load atomic i64, ptr %v386 seq_cst, align 8
  %v388 = icmp slt i64 %v387, 0
  %v389 = getelementptr i8, ptr %v386, i64 64
  %v390 = load atomic i64, ptr %v389 seq_cst, align 8
  %v391 = icmp sle i64 %v390, %v27
  %v392 = and i1 %v388, %v391
  br i1 %v392, label %b393, label %b394
b393:
  store i64 %v382, ptr %v0
  br label %b2
b395:
  br label %b394
b394:
  br label %b385
b385:
  br label %b381
b381:
  %v396 = load i64, ptr %v1
  %v397 = sub i64 %v396, 70425
  store i64 %v397, ptr %v1
  %v398 = load i64, ptr %v1
  %v399 = icmp slt i64 %v398, 0
  br i1 %v399, label %b400, label %b401, !prof !0
b400:
  store i64 524288, ptr %v1
  %v402 = call i64 @thalweg_poll(i64 %a1)
  %v403 = icmp slt i64 %v402, 0
  br i1 %v403, label %b404, label %b405
b404:
  %v406 = inttoptr i64 %a1 to ptr
  %v407 = load atomic i64, ptr %v406 seq_cst, align 8
  %v408 = icmp slt i64 %v407, 0
  %v409 = getelementptr i8, ptr %v406, i64 64
  %v410 = load atomic i64, ptr %v409 seq_cst, align 8
  %v411 = icmp sle i64 %v410, %v27
  %v412 = and i1 %v408, %v411
  br i1 %v412, label %b413, label %b414
b413:
  store i64 %v402, ptr %v0
  br label %b2
b415:
  br label %b414
b414:
  br label %b405
b405:
  br label %b401
b401:
  store i64 0, ptr %v416
  %v538 = mul i64 %v373, 12800
  %v540 = getelementptr i8, ptr %v82, i64 %v538
  %v616 = mul i64 %v373, 128
  %v618 = getelementptr i8, ptr %v364, i64 %v616
  br label %b417
b417:
  %v419 = load i64, ptr %v416
  %v420 = icmp sge i64 %v419, 9
  br i1 %v420, label %b418, label %b421
b421:
  store <8 x double> splat (double 0x0000000000000000), ptr %v422
  store <8 x double> splat (double 0x0000000000000000), ptr %v423
  store <8 x double> splat (double 0x0000000000000000), ptr %v424
  store <8 x double> splat (double 0x0000000000000000), ptr %v425
  store <8 x double> splat (double 0x0000000000000000), ptr %v426
  store <8 x double> splat (double 0x0000000000000000), ptr %v427
  store <8 x double> splat (double 0x0000000000000000), ptr %v428
  store <8 x double> splat (double 0x0000000000000000), ptr %v429
  store <8 x double> splat (double 0x0000000000000000), ptr %v430
  store <8 x double> splat (double 0x0000000000000000), ptr %v431
  store <8 x double> splat (double 0x0000000000000000), ptr %v432
  store <8 x double> splat (double 0x0000000000000000), ptr %v433
  store <8 x double> splat (double 0x0000000000000000), ptr %v434
  store <8 x double> splat (double 0x0000000000000000), ptr %v435
  store <8 x double> splat (double 0x0000000000000000), ptr %v436
  store <8 x double> splat (double 0x0000000000000000), ptr %v437
  store <8 x double> splat (double 0x0000000000000000), ptr %v438
  store <8 x double> splat (double 0x0000000000000000), ptr %v439
  store <8 x double> splat (double 0x0000000000000000), ptr %v440
  store <8 x double> splat (double 0x0000000000000000), ptr %v441
  store <8 x double> splat (double 0x0000000000000000), ptr %v442
  store <8 x double> splat (double 0x0000000000000000), ptr %v443
  store <8 x double> splat (double 0x0000000000000000), ptr %v444
  store <8 x double> splat (double 0x0000000000000000), ptr %v445
  store i64 0, ptr %v446
  %v476 = mul i64 %v419, 9600
  %v478 = getelementptr i8, ptr %v12, i64 %v476
  %v487 = mul i64 %v419, 12
  %v488 = add i64 %v487, 4
  %v489 = call i64 @llvm.smin.i64(i64 %v488, i64 99)
  %v490 = mul i64 %v489, 800
  %v491 = getelementptr i8, ptr %v12, i64 %v490
  %v494 = add i64 %v487, 5
  %v495 = call i64 @llvm.smin.i64(i64 %v494, i64 99)
  %v496 = mul i64 %v495, 800
  %v497 = getelementptr i8, ptr %v12, i64 %v496
  %v500 = add i64 %v487, 6
  %v501 = call i64 @llvm.smin.i64(i64 %v500, i64 99)
  %v502 = mul i64 %v501, 800
  %v503 = getelementptr i8, ptr %v12, i64 %v502
  %v506 = add i64 %v487, 7
  %v507 = call i64 @llvm.smin.i64(i64 %v506, i64 99)
  %v508 = mul i64 %v507, 800
  %v509 = getelementptr i8, ptr %v12, i64 %v508
  %v512 = add i64 %v487, 8
  %v513 = call i64 @llvm.smin.i64(i64 %v512, i64 99)
  %v514 = mul i64 %v513, 800
  %v515 = getelementptr i8, ptr %v12, i64 %v514
  %v518 = add i64 %v487, 9
  %v519 = call i64 @llvm.smin.i64(i64 %v518, i64 99)
  %v520 = mul i64 %v519, 800
  %v521 = getelementptr i8, ptr %v12, i64 %v520
  %v524 = add i64 %v487, 10
  %v525 = call i64 @llvm.smin.i64(i64 %v524, i64 99)
  %v526 = mul i64 %v525, 800
  %v527 = getelementptr i8, ptr %v12, i64 %v526
  %v530 = add i64 %v487, 11
  %v531 = call i64 @llvm.smin.i64(i64 %v530, i64 99)
  %v532 = mul i64 %v531, 800
  %v533 = getelementptr i8, ptr %v12, i64 %v532
  br label %b447
b447:
  %v449 = load i64, ptr %v446
  %v450 = icmp sge i64 %v449, 100
  br i1 %v450, label %b448, label %b451
b451:
  %v452 = load <8 x double>, ptr %v422
  %v453 = load <8 x double>, ptr %v423
  %v454 = load <8 x double>, ptr %v424
  %v455 = load <8 x double>, ptr %v425
  %v456 = load <8 x double>, ptr %v426
  %v457 = load <8 x double>, ptr %v427
  %v458 = load <8 x double>, ptr %v428
  %v459 = load <8 x double>, ptr %v429
  %v460 = load <8 x double>, ptr %v430
  %v461 = load <8 x double>, ptr %v431
  %v462 = load <8 x double>, ptr %v432
  %v463 = load <8 x double>, ptr %v433
  %v464 = load <8 x double>, ptr %v434
  %v465 = load <8 x double>, ptr %v435
  %v466 = load <8 x double>, ptr %v436
  %v467 = load <8 x double>, ptr %v437
  %v468 = load <8 x double>, ptr %v438
  %v469 = load <8 x double>, ptr %v439
  %v470 = load <8 x double>, ptr %v440
  %v471 = load <8 x double>, ptr %v441
  %v472 = load <8 x double>, ptr %v442
  %v473 = load <8 x double>, ptr %v443
  %v474 = load <8 x double>, ptr %v444
  %v475 = load <8 x double>, ptr %v445
  %v477 = mul i64 %v449, 8
  %v479 = getelementptr i8, ptr %v478, i64 %v477
  %v480 = load double, ptr %v479, align 1
  %v481 = getelementptr i8, ptr %v479, i64 800
  %v482 = load double, ptr %v481, align 1
  %v483 = getelementptr i8, ptr %v479, i64 1600
  %v484 = load double, ptr %v483, align 1
  %v485 = getelementptr i8, ptr %v479, i64 2400
  %v486 = load double, ptr %v485, align 1
  %v492 = getelementptr i8, ptr %v491, i64 %v477
  %v493 = load double, ptr %v492, align 1
  %v498 = getelementptr i8, ptr %v497, i64 %v477
  %v499 = load double, ptr %v498, align 1
  %v504 = getelementptr i8, ptr %v503, i64 %v477
  %v505 = load double, ptr %v504, align 1
  %v510 = getelementptr i8, ptr %v509, i64 %v477
  %v511 = load double, ptr %v510, align 1
  %v516 = getelementptr i8, ptr %v515, i64 %v477
  %v517 = load double, ptr %v516, align 1
  %v522 = getelementptr i8, ptr %v521, i64 %v477
  %v523 = load double, ptr %v522, align 1
  %v528 = getelementptr i8, ptr %v527, i64 %v477
  %v529 = load double, ptr %v528, align 1
  %v534 = getelementptr i8, ptr %v533, i64 %v477
  %v535 = load double, ptr %v534, align 1
  %v536 = insertelement <1 x double> poison, double %v480, i32 0
  %v537 = shufflevector <1 x double> %v536, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v539 = mul i64 %v449, 128
  %v541 = getelementptr i8, ptr %v540, i64 %v539
  %v542 = load <8 x double>, ptr %v541, align 1
  %v543 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v537, <8 x double> %v542, <8 x double> %v452)
  store <8 x double> %v543, ptr %v422
  %v544 = getelementptr i8, ptr %v541, i64 64
  %v545 = load <8 x double>, ptr %v544, align 1
  %v546 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v537, <8 x double> %v545, <8 x double> %v453)
  store <8 x double> %v546, ptr %v423
  %v547 = insertelement <1 x double> poison, double %v482, i32 0
  %v548 = shufflevector <1 x double> %v547, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v549 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v548, <8 x double> %v542, <8 x double> %v454)
  store <8 x double> %v549, ptr %v424
  %v550 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v548, <8 x double> %v545, <8 x double> %v455)
  store <8 x double> %v550, ptr %v425
  %v551 = insertelement <1 x double> poison, double %v484, i32 0
  %v552 = shufflevector <1 x double> %v551, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v553 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v552, <8 x double> %v542, <8 x double> %v456)
  store <8 x double> %v553, ptr %v426
  %v554 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v552, <8 x double> %v545, <8 x double> %v457)
  store <8 x double> %v554, ptr %v427
  %v555 = insertelement <1 x double> poison, double %v486, i32 0
  %v556 = shufflevector <1 x double> %v555, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v557 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v556, <8 x double> %v542, <8 x double> %v458)
  store <8 x double> %v557, ptr %v428
  %v558 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v556, <8 x double> %v545, <8 x double> %v459)
  store <8 x double> %v558, ptr %v429
  %v559 = insertelement <1 x double> poison, double %v493, i32 0
  %v560 = shufflevector <1 x double> %v559, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v561 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v560, <8 x double> %v542, <8 x double> %v460)
  store <8 x double> %v561, ptr %v430
  %v562 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v560, <8 x double> %v545, <8 x double> %v461)
  store <8 x double> %v562, ptr %v431
  %v563 = insertelement <1 x double> poison, double %v499, i32 0
  %v564 = shufflevector <1 x double> %v563, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v565 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v564, <8 x double> %v542, <8 x double> %v462)
  store <8 x double> %v565, ptr %v432
  %v566 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v564, <8 x double> %v545, <8 x double> %v463)
  store <8 x double> %v566, ptr %v433
  %v567 = insertelement <1 x double> poison, double %v505, i32 0
  %v568 = shufflevector <1 x double> %v567, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v569 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v568, <8 x double> %v542, <8 x double> %v464)
  store <8 x double> %v569, ptr %v434
  %v570 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v568, <8 x double> %v545, <8 x double> %v465)
  store <8 x double> %v570, ptr %v435
  %v571 = insertelement <1 x double> poison, double %v511, i32 0
  %v572 = shufflevector <1 x double> %v571, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v573 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v572, <8 x double> %v542, <8 x double> %v466)
  store <8 x double> %v573, ptr %v436
  %v574 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v572, <8 x double> %v545, <8 x double> %v467)
  store <8 x double> %v574, ptr %v437
  %v575 = insertelement <1 x double> poison, double %v517, i32 0
  %v576 = shufflevector <1 x double> %v575, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v577 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v576, <8 x double> %v542, <8 x double> %v468)
  store <8 x double> %v577, ptr %v438
  %v578 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v576, <8 x double> %v545, <8 x double> %v469)
  store <8 x double> %v578, ptr %v439
  %v579 = insertelement <1 x double> poison, double %v523, i32 0
  %v580 = shufflevector <1 x double> %v579, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v581 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v580, <8 x double> %v542, <8 x double> %v470)
  store <8 x double> %v581, ptr %v440
  %v582 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v580, <8 x double> %v545, <8 x double> %v471)
  store <8 x double> %v582, ptr %v441
  %v583 = insertelement <1 x double> poison, double %v529, i32 0
  %v584 = shufflevector <1 x double> %v583, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v585 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v584, <8 x double> %v542, <8 x double> %v472)
  store <8 x double> %v585, ptr %v442
  %v586 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v584, <8 x double> %v545, <8 x double> %v473)
  store <8 x double> %v586, ptr %v443
  %v587 = insertelement <1 x double> poison, double %v535, i32 0
  %v588 = shufflevector <1 x double> %v587, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v589 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v588, <8 x double> %v542, <8 x double> %v474)
  store <8 x double> %v589, ptr %v444
  %v590 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v588, <8 x double> %v545, <8 x double> %v475)
  store <8 x double> %v590, ptr %v445
  %v591 = add nsw i64 %v449, 1
  store i64 %v591, ptr %v446
  br label %b447
b448:
  %v592 = load <8 x double>, ptr %v422
  %v593 = load <8 x double>, ptr %v423
  %v594 = load <8 x double>, ptr %v424
  %v595 = load <8 x double>, ptr %v425
  %v596 = load <8 x double>, ptr %v426
  %v597 = load <8 x double>, ptr %v427
  %v598 = load <8 x double>, ptr %v428
  %v599 = load <8 x double>, ptr %v429
  %v600 = load <8 x double>, ptr %v430
  %v601 = load <8 x double>, ptr %v431
  %v602 = load <8 x double>, ptr %v432
  %v603 = load <8 x double>, ptr %v433
  %v604 = load <8 x double>, ptr %v434
  %v605 = load <8 x double>, ptr %v435
  %v606 = load <8 x double>, ptr %v436
  %v607 = load <8 x double>, ptr %v437
  %v608 = load <8 x double>, ptr %v438
  %v609 = load <8 x double>, ptr %v439
  %v610 = load <8 x double>, ptr %v440
  %v611 = load <8 x double>, ptr %v441
  %v612 = load <8 x double>, ptr %v442
  %v613 = load <8 x double>, ptr %v443
  %v614 = load <8 x double>, ptr %v444
  %v615 = load <8 x double>, ptr %v445
  %v617 = mul i64 %v419, 7680
  %v619 = getelementptr i8, ptr %v618, i64 %v617
  store <8 x double> %v592, ptr %v619, align 1
  %v620 = getelementptr i8, ptr %v619, i64 64
  store <8 x double> %v593, ptr %v620, align 1
  %v621 = getelementptr i8, ptr %v619, i64 640
  store <8 x double> %v594, ptr %v621, align 1
  %v622 = getelementptr i8, ptr %v619, i64 704
  store <8 x double> %v595, ptr %v622, align 1
  %v623 = getelementptr i8, ptr %v619, i64 1280
  store <8 x double> %v596, ptr %v623, align 1
  %v624 = getelementptr i8, ptr %v619, i64 1344
  store <8 x double> %v597, ptr %v624, align 1
  %v625 = getelementptr i8, ptr %v619, i64 1920
  store <8 x double> %v598, ptr %v625, align 1
  %v626 = getelementptr i8, ptr %v619, i64 1984
  store <8 x double> %v599, ptr %v626, align 1
  %v627 = getelementptr i8, ptr %v619, i64 2560
  store <8 x double> %v600, ptr %v627, align 1
  %v628 = getelementptr i8, ptr %v619, i64 2624
  store <8 x double> %v601, ptr %v628, align 1
  %v629 = getelementptr i8, ptr %v619, i64 3200
  store <8 x double> %v602, ptr %v629, align 1
  %v630 = getelementptr i8, ptr %v619, i64 3264
  store <8 x double> %v603, ptr %v630, align 1
  %v631 = getelementptr i8, ptr %v619, i64 3840
  store <8 x double> %v604, ptr %v631, align 1
  %v632 = getelementptr i8, ptr %v619, i64 3904
  store <8 x double> %v605, ptr %v632, align 1
  %v633 = getelementptr i8, ptr %v619, i64 4480
  store <8 x double> %v606, ptr %v633, align 1
  %v634 = getelementptr i8, ptr %v619, i64 4544
  store <8 x double> %v607, ptr %v634, align 1
  %v635 = getelementptr i8, ptr %v619, i64 5120
  store <8 x double> %v608, ptr %v635, align 1
  %v636 = getelementptr i8, ptr %v619, i64 5184
  store <8 x double> %v609, ptr %v636, align 1
  %v637 = getelementptr i8, ptr %v619, i64 5760
  store <8 x double> %v610, ptr %v637, align 1
  %v638 = getelementptr i8, ptr %v619, i64 5824
  store <8 x double> %v611, ptr %v638, align 1
  %v639 = getelementptr i8, ptr %v619, i64 6400
  store <8 x double> %v612, ptr %v639, align 1
  %v640 = getelementptr i8, ptr %v619, i64 6464
  store <8 x double> %v613, ptr %v640, align 1
  %v641 = getelementptr i8, ptr %v619, i64 7040
  store <8 x double> %v614, ptr %v641, align 1
  %v642 = getelementptr i8, ptr %v619, i64 7104
  store <8 x double> %v615, ptr %v642, align 1
  %v643 = add nsw i64 %v419, 1
  store i64 %v643, ptr %v416
  br label %b417
b418:
  %v644 = add nsw i64 %v373, 1
  store i64 %v644, ptr %v370
  br label %b371
b372:
  store i64 0, ptr %v645
  %v671 = mul i64 %v85, 8
  %v673 = getelementptr i8, ptr %v364, i64 %v671
  %v677 = mul i64 %v24, 512
  %v679 = getelementptr i8, ptr %v8, i64 %v677
  %v680 = getelementptr i8, ptr %v679, i64 %v671
  %v685 = ashr i64 %v85, 5
  %v699 = getelementptr i8, ptr %v16, i64 %v677
  %v704 = mul i64 %v685, 32
  %v705 = ashr i64 %v85, 3
  %v706 = mul i64 %v705, 8
  %v721 = getelementptr i8, ptr %v699, i64 %v671
  br label %b646
b646:
  %v648 = load i64, ptr %v645
  %v649 = icmp sge i64 %v648, 100
  br i1 %v649, label %b647, label %b650
b650:
  %v651 = load i64, ptr %v1
  %v652 = sub i64 %v651, 49
  store i64 %v652, ptr %v1
  %v653 = load i64, ptr %v1
  %v654 = icmp slt i64 %v653, 0
  br i1 %v654, label %b655, label %b656, !prof !0
b655:
  store i64 524288, ptr %v1
  %v657 = call i64 @thalweg_poll(i64 %a1)
  %v658 = icmp slt i64 %v657, 0
  br i1 %v658, label %b659, label %b660
b659:
  %v661 = inttoptr i64 %a1 to ptr
  %v662 = load atomic i64, ptr %v661 seq_cst, align 8
  %v663 = icmp slt i64 %v662, 0
  %v664 = getelementptr i8, ptr %v661, i64 64
  %v665 = load atomic i64, ptr %v664 seq_cst, align 8
  %v666 = icmp sle i64 %v665, %v27
  %v667 = and i1 %v663, %v666
  br i1 %v667, label %b668, label %b669
b668:
  store i64 %v657, ptr %v0
  br label %b2
b670:
  br label %b669
b669:
  br label %b660
b660:
  br label %b656
b656:
  %v672 = mul i64 %v648, 640
  %v674 = getelementptr i8, ptr %v673, i64 %v672
  %v675 = getelementptr i8, ptr %v674, i64 -64
  %v676 = load <8 x double>, ptr %v675, align 1
  %v678 = mul i64 %v648, 800
  %v681 = getelementptr i8, ptr %v680, i64 %v678
  %v682 = getelementptr i8, ptr %v681, i64 -64
  %v683 = load <8 x double>, ptr %v682, align 1
  %v684 = fadd <8 x double> %v676, %v683
  store i64 0, ptr %v686
  %v693 = getelementptr i8, ptr %v364, i64 %v672
  %v696 = getelementptr i8, ptr %v679, i64 %v678
  %v700 = getelementptr i8, ptr %v699, i64 %v678
  br label %b687
b687:
  %v689 = load i64, ptr %v686
  %v690 = icmp sge i64 %v689, %v685
  br i1 %v690, label %b688, label %b691
b691:
  %v692 = mul i64 %v689, 256
  %v694 = getelementptr i8, ptr %v693, i64 %v692
  %v695 = load <32 x double>, ptr %v694, align 1
  %v697 = getelementptr i8, ptr %v696, i64 %v692
  %v698 = load <32 x double>, ptr %v697, align 1
  %v701 = getelementptr i8, ptr %v700, i64 %v692
  %v702 = fadd <32 x double> %v695, %v698
  store <32 x double> %v702, ptr %v701, align 1
  %v703 = add nsw i64 %v689, 1
  store i64 %v703, ptr %v686
  br label %b687
b688:
  store i64 %v704, ptr %v707
  br label %b708
b708:
  %v710 = load i64, ptr %v707
  %v711 = icmp sge i64 %v710, %v706
  br i1 %v711, label %b709, label %b712
b712:
  %v713 = mul i64 %v710, 8
  %v714 = getelementptr i8, ptr %v693, i64 %v713
  %v715 = load <8 x double>, ptr %v714, align 1
  %v716 = getelementptr i8, ptr %v696, i64 %v713
  %v717 = load <8 x double>, ptr %v716, align 1
  %v718 = getelementptr i8, ptr %v700, i64 %v713
  %v719 = fadd <8 x double> %v715, %v717
  store <8 x double> %v719, ptr %v718, align 1
  %v720 = add nsw i64 %v710, 8
  store i64 %v720, ptr %v707
  br label %b708
b709:
  %v722 = getelementptr i8, ptr %v721, i64 %v678
  %v723 = getelementptr i8, ptr %v722, i64 -64
  store <8 x double> %v684, ptr %v723, align 1
  %v724 = add nsw i64 %v648, 1
  store i64 %v724, ptr %v645
  br label %b646
b647:
  %v725 = add nsw i64 %v24, 1
  store i64 %v725, ptr %v21
  br label %b22
b23:
  br label %b2
b2:
  %v726 = load i64, ptr %v70
  %v727 = icmp ne i64 %v726, 0
  br i1 %v727, label %b728, label %b729
b728:
  call void @thalweg_release(i64 %v726)
  br label %b729
b729:
  %v730 = load i64, ptr %v352
  %v731 = icmp ne i64 %v730, 0
  br i1 %v731, label %b732, label %b733
b732:
  call void @thalweg_release(i64 %v730)
  br label %b733
b733:
  call void @thalweg_release_spares(ptr %v69)
  %v734 = load i64, ptr %v0
  ret i64 %v734
b735:
  unreachable
}
define internal void @copy_lanes_i64(ptr %a0, i64 %a1, ptr %a2, i64 %a3, i64 %a4) noinline #0 {
  %v0 = alloca i64
  store i64 %a4, ptr %v0
  br label %b1
b1:
  %v3 = load i64, ptr %v0
  %v4 = icmp eq i64 %v3, 0
  br i1 %v4, label %b2, label %b5
b5:
  %v6 = call i64 @llvm.cttz.i64(i64 %v3, i1 true)
  %v7 = mul i64 %v6, %a3
  %v8 = getelementptr i8, ptr %a2, i64 %v7
  %v9 = load i64, ptr %v8, align 1
  %v10 = mul i64 %v6, %a1
  %v11 = getelementptr i8, ptr %a0, i64 %v10
  store i64 %v9, ptr %v11, align 1
  %v12 = sub i64 %v3, 1
  %v13 = and i64 %v3, %v12
  store i64 %v13, ptr %v0
  br label %b1
b2:
  ret void
b14:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
