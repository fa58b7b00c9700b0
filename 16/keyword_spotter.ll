declare i64 @thalweg_poll(i64)
declare i64 @llvm.smin.i64(i64, i64)
declare <16 x float> @llvm.masked.load.v16f32.p0(ptr, i32, <16 x i1>, <16 x float>)
declare <16 x float> @llvm.fma.v16f32(<16 x float>, <16 x float>, <16 x float>)
declare void @llvm.masked.store.v16f32.p0(<16 x float>, ptr, i32, <16 x i1>)
declare i64 @thalweg_fork(i64, i64, i64, i64, i64, i64)
declare {i64, i1} @llvm.umul.with.overflow.i64(i64, i64)
@thalweg_memory = external global i64
declare i64 @thalweg_acquire(i64, ptr, i64, ptr)
declare i1 @thalweg_claim(i64, i64)
declare void @thalweg_retain(i64)
declare void @thalweg_release(i64)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v146 = alloca i1
  %v152 = alloca [192 x i8], align 64
  %v164 = alloca [8 x i64], align 64
  %v181 = alloca [192 x i8], align 64
  %v182 = alloca [768 x i8], align 64
  %v183 = alloca [192 x i8], align 64
  %v184 = alloca [256 x i8], align 64
  %v185 = alloca i64
  %v191 = alloca i64
  %v202 = alloca i64
  %v224 = alloca i64
  %v230 = alloca i64
  %v253 = alloca <16 x float>
  %v254 = alloca <16 x float>
  %v255 = alloca <16 x float>
  %v256 = alloca <16 x float>
  %v257 = alloca i64
  %v299 = alloca i64
  %v305 = alloca i64
  %v342 = alloca i64
  store i64 0, ptr %v342
  %v354 = alloca i64
  %v360 = alloca <16 x float>
  %v361 = alloca <16 x float>
  %v362 = alloca <16 x float>
  %v363 = alloca <16 x float>
  %v364 = alloca i64
  %v429 = alloca [48 x i8], align 64
  %v430 = alloca <16 x float>
  %v431 = alloca <16 x float>
  %v432 = alloca <16 x float>
  %v433 = alloca <16 x float>
  %v434 = alloca i64
  %v500 = alloca i64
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
  %v23 = getelementptr i8, ptr %v15, i64 16
  %v24 = load i64, ptr %v23
  %v25 = getelementptr i8, ptr %v17, i64 16
  %v26 = load i64, ptr %v25
  %v27 = getelementptr i8, ptr %v3, i64 120
  %v28 = load i64, ptr %v27
  %v29 = inttoptr i64 %v28 to ptr
  %v30 = getelementptr i8, ptr %v3, i64 112
  %v31 = load i64, ptr %v30
  %v32 = add i64 %a0, 112
  %v33 = inttoptr i64 %v32 to ptr
  %v34 = getelementptr i8, ptr %v33, i64 16
  %v35 = load i64, ptr %v34
  %v36 = getelementptr i8, ptr %v33, i64 24
  %v37 = load i64, ptr %v36
  %v38 = inttoptr i64 %v35 to ptr
  %v39 = load i64, ptr %v38
  %v40 = inttoptr i64 %v37 to ptr
  %v41 = load i64, ptr %v40
  %v42 = getelementptr i8, ptr %v38, i64 8
  %v43 = load i64, ptr %v42
  %v44 = getelementptr i8, ptr %v40, i64 8
  %v45 = load i64, ptr %v44
  %v46 = getelementptr i8, ptr %v38, i64 16
  %v47 = load i64, ptr %v46
  %v48 = getelementptr i8, ptr %v40, i64 16
  %v49 = load i64, ptr %v48
  %v50 = getelementptr i8, ptr %v3, i64 152
  %v51 = load i64, ptr %v50
  %v52 = inttoptr i64 %v51 to ptr
  %v53 = getelementptr i8, ptr %v3, i64 144
  %v54 = load i64, ptr %v53
  %v55 = add i64 %a0, 144
  %v56 = inttoptr i64 %v55 to ptr
  %v57 = getelementptr i8, ptr %v56, i64 16
  %v58 = load i64, ptr %v57
  %v59 = getelementptr i8, ptr %v56, i64 24
  %v60 = load i64, ptr %v59
  %v61 = inttoptr i64 %v58 to ptr
  %v62 = load i64, ptr %v61
  %v63 = inttoptr i64 %v60 to ptr
  %v64 = load i64, ptr %v63
  %v65 = getelementptr i8, ptr %v3, i64 184
  %v66 = load i64, ptr %v65
  %v67 = inttoptr i64 %v66 to ptr
  %v68 = getelementptr i8, ptr %v3, i64 176
  %v69 = load i64, ptr %v68
  %v70 = add i64 %a0, 176
  %v71 = inttoptr i64 %v70 to ptr
  %v72 = getelementptr i8, ptr %v71, i64 16
  %v73 = load i64, ptr %v72
  %v74 = getelementptr i8, ptr %v71, i64 24
  %v75 = load i64, ptr %v74
  %v76 = inttoptr i64 %v73 to ptr
  %v77 = load i64, ptr %v76
  %v78 = inttoptr i64 %v75 to ptr
  %v79 = load i64, ptr %v78
  %v80 = getelementptr i8, ptr %v76, i64 8
  %v81 = load i64, ptr %v80
  %v82 = getelementptr i8, ptr %v78, i64 8
  %v83 = load i64, ptr %v82
  %v84 = icmp eq i64 %v16, 4
  %v85 = and i1 true, %v84
  %v86 = icmp eq i64 %v18, 1152
  %v87 = icmp slt i64 4, 2
  %v88 = or i1 %v86, %v87
  %v89 = icmp eq i64 1152, 0
  %v90 = or i1 %v88, %v89
  %v91 = and i1 %v85, %v90
  %v92 = icmp eq i64 %v20, 24
  %v93 = and i1 %v91, %v92
  %v94 = icmp eq i64 %v22, 48
  %v95 = icmp slt i64 24, 2
  %v96 = or i1 %v94, %v95
  %v97 = or i1 %v96, %v89
  %v98 = and i1 %v93, %v97
  %v99 = icmp eq i64 %v24, 12
  %v100 = and i1 %v98, %v99
  %v101 = icmp eq i64 %v26, 4
  %v102 = icmp slt i64 12, 2
  %v103 = or i1 %v101, %v102
  %v104 = or i1 %v103, %v89
  %v105 = and i1 %v100, %v104
  %v106 = icmp eq i64 %v39, 5
  %v107 = and i1 %v105, %v106
  %v108 = icmp eq i64 %v41, 576
  %v109 = icmp slt i64 5, 2
  %v110 = or i1 %v108, %v109
  %v111 = icmp eq i64 720, 0
  %v112 = or i1 %v110, %v111
  %v113 = and i1 %v107, %v112
  %v114 = icmp eq i64 %v43, 12
  %v115 = and i1 %v113, %v114
  %v116 = icmp eq i64 %v45, 48
  %v117 = or i1 %v116, %v102
  %v118 = or i1 %v117, %v111
  %v119 = and i1 %v115, %v118
  %v120 = icmp eq i64 %v47, 12
  %v121 = and i1 %v119, %v120
  %v122 = icmp eq i64 %v49, 4
  %v123 = or i1 %v122, %v102
  %v124 = or i1 %v123, %v111
  %v125 = and i1 %v121, %v124
  %v126 = icmp eq i64 %v62, 12
  %v127 = and i1 %v125, %v126
  %v128 = icmp eq i64 %v64, 4
  %v129 = or i1 %v128, %v102
  %v130 = icmp eq i64 12, 0
  %v131 = or i1 %v129, %v130
  %v132 = and i1 %v127, %v131
  %v133 = icmp eq i64 %v77, 12
  %v134 = and i1 %v132, %v133
  %v135 = icmp eq i64 %v79, 48
  %v136 = or i1 %v135, %v102
  %v137 = icmp eq i64 144, 0
  %v138 = or i1 %v136, %v137
  %v139 = and i1 %v134, %v138
  %v140 = icmp eq i64 %v81, 12
  %v141 = and i1 %v139, %v140
  %v142 = icmp eq i64 %v83, 4
  %v143 = or i1 %v142, %v102
  %v144 = or i1 %v143, %v137
  %v145 = and i1 %v141, %v144
  store i1 %v145, ptr %v146
  %v147 = load i1, ptr %v146
  %v148 = xor i1 %v147, -1
  br i1 %v148, label %b149, label %b150, !prof !0
b149:
  ret i64 -1
b151:
  br label %b150
b150:
  %v153 = load i64, ptr %v1
  %v154 = sub i64 %v153, 25072
  store i64 %v154, ptr %v1
  %v155 = load i64, ptr %v1
  %v156 = icmp slt i64 %v155, 0
  br i1 %v156, label %b157, label %b158, !prof !0
b157:
  store i64 524288, ptr %v1
  %v159 = call i64 @thalweg_poll(i64 %a0)
  %v160 = icmp slt i64 %v159, 0
  br i1 %v160, label %b161, label %b162
b161:
  store i64 %v159, ptr %v0
  br label %b2
b163:
  br label %b162
b162:
  br label %b158
b158:
  store ptr %v6, ptr %v164
  %v165 = getelementptr i8, ptr %v164, i64 8
  store i64 %v8, ptr %v165
  %v166 = getelementptr i8, ptr %v164, i64 16
  store ptr %v29, ptr %v166
  %v167 = getelementptr i8, ptr %v164, i64 24
  store i64 %v31, ptr %v167
  %v168 = getelementptr i8, ptr %v164, i64 32
  store ptr %v52, ptr %v168
  %v169 = getelementptr i8, ptr %v164, i64 40
  store i64 %v54, ptr %v169
  %v170 = getelementptr i8, ptr %v164, i64 48
  store ptr %v152, ptr %v170
  %v171 = getelementptr i8, ptr %v164, i64 56
  store i64 0, ptr %v171
  %v172 = ptrtoint ptr %v164 to i64
  %v173 = icmp sgt i64 4, 0
  br i1 %v173, label %b174, label %b175
b174:
  %v176 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task1_line125 to i64), i64 %v172, i64 %a0, i64 4, i64 25072, i64 1)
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
  store i64 0, ptr %v185
  %v208 = trunc <16 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7, i64 8, i64 9, i64 10, i64 11, i64 12, i64 13, i64 14, i64 15> to <16 x i32>
  br label %b186
b186:
  %v188 = load i64, ptr %v185
  %v189 = icmp sge i64 %v188, 12
  br i1 %v189, label %b187, label %b190
b190:
  store i64 0, ptr %v191
  %v197 = mul i64 %v188, 64
  %v199 = getelementptr i8, ptr %v182, i64 %v197
  br label %b192
b192:
  %v194 = load i64, ptr %v191
  %v195 = icmp sge i64 %v194, 1
  br i1 %v195, label %b193, label %b196
b196:
  %v198 = mul i64 %v194, 64
  %v200 = getelementptr i8, ptr %v199, i64 %v198
  store <16 x float> splat (float 0x0000000000000000), ptr %v200, align 1
  %v201 = add nsw i64 %v194, 1
  store i64 %v201, ptr %v191
  br label %b192
b193:
  store i64 0, ptr %v202
  %v216 = mul i64 %v188, 48
  %v218 = getelementptr i8, ptr %v67, i64 %v216
  br label %b203
b203:
  %v205 = load i64, ptr %v202
  %v206 = icmp sge i64 %v205, 12
  br i1 %v206, label %b204, label %b207
b207:
  %v209 = mul i64 %v205, -1
  %v210 = add i64 %v209, 12
  %v211 = call i64 @llvm.smin.i64(i64 %v210, i64 16)
  %v212 = trunc i64 %v211 to i32
  %v213 = insertelement <1 x i32> poison, i32 %v212, i32 0
  %v214 = shufflevector <1 x i32> %v213, <1 x i32> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v215 = icmp slt <16 x i32> %v208, %v214
  %v217 = mul i64 %v205, 4
  %v219 = getelementptr i8, ptr %v218, i64 %v217
  %v220 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v219, i32 1, <16 x i1> %v215, <16 x float> zeroinitializer)
  %v221 = getelementptr i8, ptr %v199, i64 %v217
  call void @llvm.masked.store.v16f32.p0(<16 x float> %v220, ptr %v221, i32 1, <16 x i1> %v215)
  %v222 = add nsw i64 %v205, 16
  store i64 %v222, ptr %v202
  br label %b203
b204:
  %v223 = add nsw i64 %v188, 1
  store i64 %v223, ptr %v185
  br label %b186
b187:
  store i64 0, ptr %v224
  br label %b225
b225:
  %v227 = load i64, ptr %v224
  %v228 = icmp sge i64 %v227, 4
  br i1 %v228, label %b226, label %b229
b229:
  store i64 0, ptr %v230
  %v243 = mul i64 %v227, 48
  %v245 = getelementptr i8, ptr %v152, i64 %v243
  %v248 = getelementptr i8, ptr %v183, i64 %v243
  br label %b231
b231:
  %v233 = load i64, ptr %v230
  %v234 = icmp sge i64 %v233, 12
  br i1 %v234, label %b232, label %b235
b235:
  %v236 = mul i64 %v233, -1
  %v237 = add i64 %v236, 12
  %v238 = call i64 @llvm.smin.i64(i64 %v237, i64 16)
  %v239 = trunc i64 %v238 to i32
  %v240 = insertelement <1 x i32> poison, i32 %v239, i32 0
  %v241 = shufflevector <1 x i32> %v240, <1 x i32> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v242 = icmp slt <16 x i32> %v208, %v241
  %v244 = mul i64 %v233, 4
  %v246 = getelementptr i8, ptr %v245, i64 %v244
  %v247 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v246, i32 1, <16 x i1> %v242, <16 x float> zeroinitializer)
  %v249 = getelementptr i8, ptr %v248, i64 %v244
  %v250 = fdiv <16 x float> %v247, splat (float 0x4034000000000000)
  call void @llvm.masked.store.v16f32.p0(<16 x float> %v250, ptr %v249, i32 1, <16 x i1> %v242)
  %v251 = add nsw i64 %v233, 16
  store i64 %v251, ptr %v230
  br label %b231
b232:
  %v252 = add nsw i64 %v227, 1
  store i64 %v252, ptr %v224
  br label %b225
b226:
  store <16 x float> splat (float 0x0000000000000000), ptr %v253
  store <16 x float> splat (float 0x0000000000000000), ptr %v254
  store <16 x float> splat (float 0x0000000000000000), ptr %v255
  store <16 x float> splat (float 0x0000000000000000), ptr %v256
  store i64 0, ptr %v257
  br label %b258
b258:
  %v260 = load i64, ptr %v257
  %v261 = icmp sge i64 %v260, 12
  br i1 %v261, label %b259, label %b262
b262:
  %v263 = load <16 x float>, ptr %v253
  %v264 = load <16 x float>, ptr %v254
  %v265 = load <16 x float>, ptr %v255
  %v266 = load <16 x float>, ptr %v256
  %v267 = mul i64 %v260, 4
  %v268 = getelementptr i8, ptr %v183, i64 %v267
  %v269 = load float, ptr %v268, align 1
  %v270 = getelementptr i8, ptr %v268, i64 48
  %v271 = load float, ptr %v270, align 1
  %v272 = getelementptr i8, ptr %v268, i64 96
  %v273 = load float, ptr %v272, align 1
  %v274 = getelementptr i8, ptr %v268, i64 144
  %v275 = load float, ptr %v274, align 1
  %v276 = insertelement <1 x float> poison, float %v269, i32 0
  %v277 = shufflevector <1 x float> %v276, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v278 = mul i64 %v260, 64
  %v279 = getelementptr i8, ptr %v182, i64 %v278
  %v280 = load <16 x float>, ptr %v279, align 1
  %v281 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v277, <16 x float> %v280, <16 x float> %v263)
  store <16 x float> %v281, ptr %v253
  %v282 = insertelement <1 x float> poison, float %v271, i32 0
  %v283 = shufflevector <1 x float> %v282, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v284 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v283, <16 x float> %v280, <16 x float> %v264)
  store <16 x float> %v284, ptr %v254
  %v285 = insertelement <1 x float> poison, float %v273, i32 0
  %v286 = shufflevector <1 x float> %v285, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v287 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v286, <16 x float> %v280, <16 x float> %v265)
  store <16 x float> %v287, ptr %v255
  %v288 = insertelement <1 x float> poison, float %v275, i32 0
  %v289 = shufflevector <1 x float> %v288, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v290 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v289, <16 x float> %v280, <16 x float> %v266)
  store <16 x float> %v290, ptr %v256
  %v291 = add nsw i64 %v260, 1
  store i64 %v291, ptr %v257
  br label %b258
b259:
  %v292 = load <16 x float>, ptr %v253
  %v293 = load <16 x float>, ptr %v254
  %v294 = load <16 x float>, ptr %v255
  %v295 = load <16 x float>, ptr %v256
  store <16 x float> %v292, ptr %v184, align 1
  %v296 = getelementptr i8, ptr %v184, i64 64
  store <16 x float> %v293, ptr %v296, align 1
  %v297 = getelementptr i8, ptr %v184, i64 128
  store <16 x float> %v294, ptr %v297, align 1
  %v298 = getelementptr i8, ptr %v184, i64 192
  store <16 x float> %v295, ptr %v298, align 1
  store i64 0, ptr %v299
  br label %b300
b300:
  %v302 = load i64, ptr %v299
  %v303 = icmp sge i64 %v302, 4
  br i1 %v303, label %b301, label %b304
b304:
  store i64 0, ptr %v305
  %v318 = mul i64 %v302, 64
  %v320 = getelementptr i8, ptr %v184, i64 %v318
  %v323 = mul i64 %v302, 48
  %v324 = getelementptr i8, ptr %v181, i64 %v323
  br label %b306
b306:
  %v308 = load i64, ptr %v305
  %v309 = icmp sge i64 %v308, 12
  br i1 %v309, label %b307, label %b310
b310:
  %v311 = mul i64 %v308, -1
  %v312 = add i64 %v311, 12
  %v313 = call i64 @llvm.smin.i64(i64 %v312, i64 16)
  %v314 = trunc i64 %v313 to i32
  %v315 = insertelement <1 x i32> poison, i32 %v314, i32 0
  %v316 = shufflevector <1 x i32> %v315, <1 x i32> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v317 = icmp slt <16 x i32> %v208, %v316
  %v319 = mul i64 %v308, 4
  %v321 = getelementptr i8, ptr %v320, i64 %v319
  %v322 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v321, i32 1, <16 x i1> %v317, <16 x float> zeroinitializer)
  %v325 = getelementptr i8, ptr %v324, i64 %v319
  call void @llvm.masked.store.v16f32.p0(<16 x float> %v322, ptr %v325, i32 1, <16 x i1> %v317)
  %v326 = add nsw i64 %v308, 16
  store i64 %v326, ptr %v305
  br label %b306
b307:
  %v327 = add nsw i64 %v302, 1
  store i64 %v327, ptr %v299
  br label %b300
b301:
  %v328 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 4, i64 4)
  %v329 = extractvalue {i64, i1} %v328, 0
  %v330 = extractvalue {i64, i1} %v328, 1
  %v331 = xor i1 %v330, -1
  %v332 = icmp sge i64 4, 0
  %v333 = and i1 %v331, %v332
  %v334 = and i1 true, %v333
  %v335 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 %v329, i64 12)
  %v336 = extractvalue {i64, i1} %v335, 0
  %v337 = extractvalue {i64, i1} %v335, 1
  %v338 = xor i1 %v337, -1
  %v339 = icmp sge i64 12, 0
  %v340 = and i1 %v338, %v339
  %v341 = and i1 %v334, %v340
  %v343 = select i1 %v341, i64 %v336, i64 -1
  %v344 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v342, i64 %v343, ptr null)
  %v345 = icmp eq i64 %v344, 0
  br i1 %v345, label %b346, label %b347, !prof !0
b346:
  %v348 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v348, label %b349, label %b350
b349:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b350
b350:
  store i64 -3, ptr %v0
  br label %b2
b351:
  br label %b347
b347:
  %v352 = inttoptr i64 %v344 to ptr
  %v353 = getelementptr i8, ptr %v352, i64 64
  store i64 0, ptr %v354
  %v474 = icmp ugt <16 x i32> splat (i32 23), splat (i32 31)
  br label %b355
b355:
  %v357 = load i64, ptr %v354
  %v358 = icmp sge i64 %v357, 4
  br i1 %v358, label %b356, label %b359
b359:
  store <16 x float> splat (float 0xFFF0000000000000), ptr %v360
  store <16 x float> splat (float 0xFFF0000000000000), ptr %v361
  store <16 x float> splat (float 0xFFF0000000000000), ptr %v362
  store <16 x float> splat (float 0xFFF0000000000000), ptr %v363
  store i64 0, ptr %v364
  %v381 = mul i64 %v357, 48
  %v383 = getelementptr i8, ptr %v181, i64 %v381
  br label %b365
b365:
  %v367 = load i64, ptr %v364
  %v368 = icmp sge i64 %v367, 12
  br i1 %v368, label %b366, label %b369
b369:
  %v370 = load <16 x float>, ptr %v360
  %v371 = load <16 x float>, ptr %v361
  %v372 = load <16 x float>, ptr %v362
  %v373 = load <16 x float>, ptr %v363
  %v374 = mul i64 %v367, -1
  %v375 = add i64 %v374, 12
  %v376 = call i64 @llvm.smin.i64(i64 %v375, i64 16)
  %v377 = trunc i64 %v376 to i32
  %v378 = insertelement <1 x i32> poison, i32 %v377, i32 0
  %v379 = shufflevector <1 x i32> %v378, <1 x i32> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v380 = icmp slt <16 x i32> %v208, %v379
  %v382 = mul i64 %v367, 4
  %v384 = getelementptr i8, ptr %v383, i64 %v382
  %v385 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v384, i32 1, <16 x i1> %v380, <16 x float> zeroinitializer)
  store <16 x float> %v371, ptr %v360
  store <16 x float> %v372, ptr %v361
  store <16 x float> %v373, ptr %v362
  %v386 = fcmp une <16 x float> %v385, %v385
  %v387 = fcmp ogt <16 x float> %v385, %v370
  %v388 = select <16 x i1> %v387, <16 x float> %v385, <16 x float> %v370
  %v389 = select <16 x i1> %v386, <16 x float> %v385, <16 x float> %v388
  %v390 = select <16 x i1> %v380, <16 x float> %v389, <16 x float> %v370
  store <16 x float> %v390, ptr %v363
  %v391 = add nsw i64 %v367, 16
  store i64 %v391, ptr %v364
  br label %b365
b366:
  %v392 = load <16 x float>, ptr %v360
  %v393 = load <16 x float>, ptr %v361
  %v394 = load <16 x float>, ptr %v362
  %v395 = load <16 x float>, ptr %v363
  %v396 = fcmp une <16 x float> %v395, %v395
  %v397 = fcmp ogt <16 x float> %v395, %v393
  %v398 = select <16 x i1> %v397, <16 x float> %v395, <16 x float> %v393
  %v399 = select <16 x i1> %v396, <16 x float> %v395, <16 x float> %v398
  %v400 = fcmp une <16 x float> %v399, %v399
  %v401 = fcmp une <16 x float> %v394, %v394
  %v402 = fcmp ogt <16 x float> %v394, %v392
  %v403 = select <16 x i1> %v402, <16 x float> %v394, <16 x float> %v392
  %v404 = select <16 x i1> %v401, <16 x float> %v394, <16 x float> %v403
  %v405 = fcmp ogt <16 x float> %v399, %v404
  %v406 = select <16 x i1> %v405, <16 x float> %v399, <16 x float> %v404
  %v407 = select <16 x i1> %v400, <16 x float> %v399, <16 x float> %v406
  %v408 = shufflevector <16 x float> %v407, <16 x float> poison, <16 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6, i32 9, i32 8, i32 11, i32 10, i32 13, i32 12, i32 15, i32 14>
  %v409 = fcmp une <16 x float> %v408, %v408
  %v410 = fcmp ogt <16 x float> %v408, %v407
  %v411 = select <16 x i1> %v410, <16 x float> %v408, <16 x float> %v407
  %v412 = select <16 x i1> %v409, <16 x float> %v408, <16 x float> %v411
  %v413 = shufflevector <16 x float> %v412, <16 x float> poison, <16 x i32> <i32 2, i32 3, i32 0, i32 1, i32 6, i32 7, i32 4, i32 5, i32 10, i32 11, i32 8, i32 9, i32 14, i32 15, i32 12, i32 13>
  %v414 = fcmp une <16 x float> %v413, %v413
  %v415 = fcmp ogt <16 x float> %v413, %v412
  %v416 = select <16 x i1> %v415, <16 x float> %v413, <16 x float> %v412
  %v417 = select <16 x i1> %v414, <16 x float> %v413, <16 x float> %v416
  %v418 = shufflevector <16 x float> %v417, <16 x float> poison, <16 x i32> <i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2, i32 3, i32 12, i32 13, i32 14, i32 15, i32 8, i32 9, i32 10, i32 11>
  %v419 = fcmp une <16 x float> %v418, %v418
  %v420 = fcmp ogt <16 x float> %v418, %v417
  %v421 = select <16 x i1> %v420, <16 x float> %v418, <16 x float> %v417
  %v422 = select <16 x i1> %v419, <16 x float> %v418, <16 x float> %v421
  %v423 = shufflevector <16 x float> %v422, <16 x float> poison, <16 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v424 = fcmp une <16 x float> %v423, %v423
  %v425 = fcmp ogt <16 x float> %v423, %v422
  %v426 = select <16 x i1> %v425, <16 x float> %v423, <16 x float> %v422
  %v427 = select <16 x i1> %v424, <16 x float> %v423, <16 x float> %v426
  %v428 = extractelement <16 x float> %v427, i32 0
  store <16 x float> splat (float 0x0000000000000000), ptr %v430
  store <16 x float> splat (float 0x0000000000000000), ptr %v431
  store <16 x float> splat (float 0x0000000000000000), ptr %v432
  store <16 x float> splat (float 0x0000000000000000), ptr %v433
  store i64 0, ptr %v434
  %v454 = insertelement <1 x float> poison, float %v428, i32 0
  %v455 = shufflevector <1 x float> %v454, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b435
b435:
  %v437 = load i64, ptr %v434
  %v438 = icmp sge i64 %v437, 12
  br i1 %v438, label %b436, label %b439
b439:
  %v440 = load <16 x float>, ptr %v430
  %v441 = load <16 x float>, ptr %v431
  %v442 = load <16 x float>, ptr %v432
  %v443 = load <16 x float>, ptr %v433
  %v444 = mul i64 %v437, -1
  %v445 = add i64 %v444, 12
  %v446 = call i64 @llvm.smin.i64(i64 %v445, i64 16)
  %v447 = trunc i64 %v446 to i32
  %v448 = insertelement <1 x i32> poison, i32 %v447, i32 0
  %v449 = shufflevector <1 x i32> %v448, <1 x i32> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v450 = icmp slt <16 x i32> %v208, %v449
  %v451 = mul i64 %v437, 4
  %v452 = getelementptr i8, ptr %v383, i64 %v451
  %v453 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v452, i32 1, <16 x i1> %v450, <16 x float> zeroinitializer)
  %v456 = fsub <16 x float> %v453, %v455
  %v457 = fcmp olt <16 x float> %v456, splat (float 0xC066000000000000)
  %v458 = select <16 x i1> %v457, <16 x float> splat (float 0xC066000000000000), <16 x float> %v456
  %v459 = fcmp ogt <16 x float> %v458, splat (float 0x4056400000000000)
  %v460 = select <16 x i1> %v459, <16 x float> splat (float 0x4056400000000000), <16 x float> %v458
  %v461 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v460, <16 x float> splat (float 0x3FE7154760000000), <16 x float> splat (float 0x4168000FE0000000))
  %v462 = fsub <16 x float> %v461, splat (float 0x4168000FE0000000)
  %v463 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v462, <16 x float> splat (float 0xBFF62E4300000000), <16 x float> %v460)
  %v464 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v462, <16 x float> splat (float 0x3E305C6100000000), <16 x float> %v463)
  %v465 = fmul <16 x float> %v464, %v464
  %v466 = call <16 x float> @llvm.fma.v16f32(<16 x float> splat (float 0x3F29BCD460000000), <16 x float> %v465, <16 x float> splat (float 0x3F81126F00000000))
  %v467 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v466, <16 x float> %v465, <16 x float> splat (float 0x3FC5555120000000))
  %v468 = call <16 x float> @llvm.fma.v16f32(<16 x float> splat (float 0x3F571C5C40000000), <16 x float> %v465, <16 x float> splat (float 0x3FA5549D80000000))
  %v469 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v468, <16 x float> %v465, <16 x float> splat (float 0x3FE00000C0000000))
  %v470 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v467, <16 x float> %v464, <16 x float> %v469)
  %v471 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v470, <16 x float> %v464, <16 x float> splat (float 0x3FF0000000000000))
  %v472 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v471, <16 x float> %v464, <16 x float> splat (float 0x3FF0000000000000))
  %v473 = bitcast <16 x float> %v461 to <16 x i32>
  %v475 = shl <16 x i32> %v473, splat (i32 23)
  %v476 = select <16 x i1> %v474, <16 x i32> splat (i32 0), <16 x i32> %v475
  %v477 = bitcast <16 x i32> %v476 to <16 x float>
  %v478 = fmul <16 x float> %v472, %v477
  %v479 = fmul <16 x float> %v478, %v477
  %v480 = getelementptr i8, ptr %v429, i64 %v451
  call void @llvm.masked.store.v16f32.p0(<16 x float> %v479, ptr %v480, i32 1, <16 x i1> %v450)
  store <16 x float> %v441, ptr %v430
  store <16 x float> %v442, ptr %v431
  store <16 x float> %v443, ptr %v432
  %v481 = fadd <16 x float> %v440, %v479
  %v482 = select <16 x i1> %v450, <16 x float> %v481, <16 x float> %v440
  store <16 x float> %v482, ptr %v433
  %v483 = add nsw i64 %v437, 16
  store i64 %v483, ptr %v434
  br label %b435
b436:
  %v484 = load <16 x float>, ptr %v430
  %v485 = load <16 x float>, ptr %v431
  %v486 = load <16 x float>, ptr %v432
  %v487 = load <16 x float>, ptr %v433
  %v488 = fadd <16 x float> %v484, %v486
  %v489 = fadd <16 x float> %v485, %v487
  %v490 = fadd <16 x float> %v488, %v489
  %v491 = shufflevector <16 x float> %v490, <16 x float> poison, <16 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6, i32 9, i32 8, i32 11, i32 10, i32 13, i32 12, i32 15, i32 14>
  %v492 = fadd <16 x float> %v490, %v491
  %v493 = shufflevector <16 x float> %v492, <16 x float> poison, <16 x i32> <i32 2, i32 3, i32 0, i32 1, i32 6, i32 7, i32 4, i32 5, i32 10, i32 11, i32 8, i32 9, i32 14, i32 15, i32 12, i32 13>
  %v494 = fadd <16 x float> %v492, %v493
  %v495 = shufflevector <16 x float> %v494, <16 x float> poison, <16 x i32> <i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2, i32 3, i32 12, i32 13, i32 14, i32 15, i32 8, i32 9, i32 10, i32 11>
  %v496 = fadd <16 x float> %v494, %v495
  %v497 = shufflevector <16 x float> %v496, <16 x float> poison, <16 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v498 = fadd <16 x float> %v496, %v497
  %v499 = extractelement <16 x float> %v498, i32 0
  store i64 0, ptr %v500
  %v516 = getelementptr i8, ptr %v353, i64 %v381
  %v518 = insertelement <1 x float> poison, float %v499, i32 0
  %v519 = shufflevector <1 x float> %v518, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b501
b501:
  %v503 = load i64, ptr %v500
  %v504 = icmp sge i64 %v503, 12
  br i1 %v504, label %b502, label %b505
b505:
  %v506 = mul i64 %v503, -1
  %v507 = add i64 %v506, 12
  %v508 = call i64 @llvm.smin.i64(i64 %v507, i64 16)
  %v509 = trunc i64 %v508 to i32
  %v510 = insertelement <1 x i32> poison, i32 %v509, i32 0
  %v511 = shufflevector <1 x i32> %v510, <1 x i32> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v512 = icmp slt <16 x i32> %v208, %v511
  %v513 = mul i64 %v503, 4
  %v514 = getelementptr i8, ptr %v429, i64 %v513
  %v515 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v514, i32 1, <16 x i1> %v512, <16 x float> zeroinitializer)
  %v517 = getelementptr i8, ptr %v516, i64 %v513
  %v520 = fdiv <16 x float> %v515, %v519
  call void @llvm.masked.store.v16f32.p0(<16 x float> %v520, ptr %v517, i32 1, <16 x i1> %v512)
  %v521 = add nsw i64 %v503, 16
  store i64 %v521, ptr %v500
  br label %b501
b502:
  %v522 = add nsw i64 %v357, 1
  store i64 %v522, ptr %v354
  br label %b355
b356:
  call void @thalweg_retain(i64 %v344)
  %v523 = getelementptr i8, ptr %v3, i64 208
  store i64 %v344, ptr %v523
  %v524 = getelementptr i8, ptr %v3, i64 216
  store ptr %v353, ptr %v524
  %v525 = getelementptr i8, ptr %v3, i64 224
  store i64 4, ptr %v525
  %v526 = getelementptr i8, ptr %v3, i64 232
  store i64 12, ptr %v526
  %v527 = getelementptr i8, ptr %v3, i64 240
  store i64 48, ptr %v527
  %v528 = getelementptr i8, ptr %v3, i64 248
  store i64 4, ptr %v528
  store i64 0, ptr %v0
  br label %b2
b529:
  br label %b2
b2:
  %v530 = load i64, ptr %v342
  %v531 = icmp ne i64 %v530, 0
  br i1 %v531, label %b532, label %b533
b532:
  call void @thalweg_release(i64 %v530)
  br label %b533
b533:
  %v534 = load i64, ptr %v0
  ret i64 %v534
b535:
  unreachable
}
define internal i64 @task1_line125(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v21 = alloca i64
  %v28 = alloca [960 x i8], align 64
  %v29 = alloca i64
  %v35 = alloca i64
  %v50 = alloca <16 x float>
  %v51 = alloca <16 x float>
  %v52 = alloca <16 x float>
  %v53 = alloca <16 x float>
  %v54 = alloca <16 x float>
  %v55 = alloca <16 x float>
  %v56 = alloca <16 x float>
  %v57 = alloca i64
  %v70 = alloca <16 x float>
  %v71 = alloca <16 x float>
  %v72 = alloca <16 x float>
  %v73 = alloca <16 x float>
  %v74 = alloca <16 x float>
  %v75 = alloca <16 x float>
  %v76 = alloca <16 x float>
  %v77 = alloca i64
  %v172 = alloca i64
  %v189 = alloca <16 x float>
  %v190 = alloca i64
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
  %v42 = trunc <16 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7, i64 8, i64 9, i64 10, i64 11, i64 12, i64 13, i64 14, i64 15> to <16 x i32>
  br label %b22
b22:
  %v24 = load i64, ptr %v21
  %v25 = icmp sge i64 %v24, %v20
  br i1 %v25, label %b23, label %b26
b26:
  %v27 = sub i64 %v24, 0
  store i64 0, ptr %v29
  %v90 = mul i64 %v24, 1152
  %v94 = getelementptr i8, ptr %v4, i64 %v90
  br label %b30
b30:
  %v32 = load i64, ptr %v29
  %v33 = icmp sge i64 %v32, 3
  br i1 %v33, label %b31, label %b34
b34:
  store i64 0, ptr %v35
  %v91 = mul i64 %v32, 336
  %v95 = getelementptr i8, ptr %v94, i64 %v91
  %v116 = mul i64 %v32, 7
  %v117 = add i64 %v116, 6
  %v118 = call i64 @llvm.smin.i64(i64 %v117, i64 19)
  %v119 = mul i64 %v118, 48
  %v120 = getelementptr i8, ptr %v94, i64 %v119
  %v161 = getelementptr i8, ptr %v28, i64 %v91
  %v168 = getelementptr i8, ptr %v28, i64 %v119
  br label %b36
b36:
  %v38 = load i64, ptr %v35
  %v39 = icmp sge i64 %v38, 1
  br i1 %v39, label %b37, label %b40
b40:
  %v41 = mul i64 %v38, 16
  %v43 = mul i64 %v41, -1
  %v44 = add i64 %v43, 12
  %v45 = call i64 @llvm.smin.i64(i64 %v44, i64 16)
  %v46 = trunc i64 %v45 to i32
  %v47 = insertelement <1 x i32> poison, i32 %v46, i32 0
  %v48 = shufflevector <1 x i32> %v47, <1 x i32> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v49 = icmp slt <16 x i32> %v42, %v48
  store <16 x float> splat (float 0x0000000000000000), ptr %v50
  store <16 x float> splat (float 0x0000000000000000), ptr %v51
  store <16 x float> splat (float 0x0000000000000000), ptr %v52
  store <16 x float> splat (float 0x0000000000000000), ptr %v53
  store <16 x float> splat (float 0x0000000000000000), ptr %v54
  store <16 x float> splat (float 0x0000000000000000), ptr %v55
  store <16 x float> splat (float 0x0000000000000000), ptr %v56
  store i64 0, ptr %v57
  %v99 = mul i64 %v41, 4
  %v102 = getelementptr i8, ptr %v8, i64 %v99
  br label %b58
b58:
  %v60 = load i64, ptr %v57
  %v61 = icmp sge i64 %v60, 5
  br i1 %v61, label %b59, label %b62
b62:
  %v63 = load <16 x float>, ptr %v50
  %v64 = load <16 x float>, ptr %v51
  %v65 = load <16 x float>, ptr %v52
  %v66 = load <16 x float>, ptr %v53
  %v67 = load <16 x float>, ptr %v54
  %v68 = load <16 x float>, ptr %v55
  %v69 = load <16 x float>, ptr %v56
  store <16 x float> %v63, ptr %v70
  store <16 x float> %v64, ptr %v71
  store <16 x float> %v65, ptr %v72
  store <16 x float> %v66, ptr %v73
  store <16 x float> %v67, ptr %v74
  store <16 x float> %v68, ptr %v75
  store <16 x float> %v69, ptr %v76
  store i64 0, ptr %v77
  %v92 = mul i64 %v60, 48
  %v96 = getelementptr i8, ptr %v95, i64 %v92
  %v100 = mul i64 %v60, 576
  %v103 = getelementptr i8, ptr %v102, i64 %v100
  %v121 = getelementptr i8, ptr %v120, i64 %v92
  br label %b78
b78:
  %v80 = load i64, ptr %v77
  %v81 = icmp sge i64 %v80, 12
  br i1 %v81, label %b79, label %b82
b82:
  %v83 = load <16 x float>, ptr %v70
  %v84 = load <16 x float>, ptr %v71
  %v85 = load <16 x float>, ptr %v72
  %v86 = load <16 x float>, ptr %v73
  %v87 = load <16 x float>, ptr %v74
  %v88 = load <16 x float>, ptr %v75
  %v89 = load <16 x float>, ptr %v76
  %v93 = mul i64 %v80, 4
  %v97 = getelementptr i8, ptr %v96, i64 %v93
  %v98 = load float, ptr %v97, align 1
  %v101 = mul i64 %v80, 48
  %v104 = getelementptr i8, ptr %v103, i64 %v101
  %v105 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v104, i32 1, <16 x i1> %v49, <16 x float> zeroinitializer)
  %v106 = getelementptr i8, ptr %v97, i64 48
  %v107 = load float, ptr %v106, align 1
  %v108 = getelementptr i8, ptr %v97, i64 96
  %v109 = load float, ptr %v108, align 1
  %v110 = getelementptr i8, ptr %v97, i64 144
  %v111 = load float, ptr %v110, align 1
  %v112 = getelementptr i8, ptr %v97, i64 192
  %v113 = load float, ptr %v112, align 1
  %v114 = getelementptr i8, ptr %v97, i64 240
  %v115 = load float, ptr %v114, align 1
  %v122 = getelementptr i8, ptr %v121, i64 %v93
  %v123 = load float, ptr %v122, align 1
  %v124 = insertelement <1 x float> poison, float %v98, i32 0
  %v125 = shufflevector <1 x float> %v124, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v126 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v125, <16 x float> %v105, <16 x float> %v83)
  store <16 x float> %v126, ptr %v70
  %v127 = insertelement <1 x float> poison, float %v107, i32 0
  %v128 = shufflevector <1 x float> %v127, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v129 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v128, <16 x float> %v105, <16 x float> %v84)
  store <16 x float> %v129, ptr %v71
  %v130 = insertelement <1 x float> poison, float %v109, i32 0
  %v131 = shufflevector <1 x float> %v130, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v132 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v131, <16 x float> %v105, <16 x float> %v85)
  store <16 x float> %v132, ptr %v72
  %v133 = insertelement <1 x float> poison, float %v111, i32 0
  %v134 = shufflevector <1 x float> %v133, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v135 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v134, <16 x float> %v105, <16 x float> %v86)
  store <16 x float> %v135, ptr %v73
  %v136 = insertelement <1 x float> poison, float %v113, i32 0
  %v137 = shufflevector <1 x float> %v136, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v138 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v137, <16 x float> %v105, <16 x float> %v87)
  store <16 x float> %v138, ptr %v74
  %v139 = insertelement <1 x float> poison, float %v115, i32 0
  %v140 = shufflevector <1 x float> %v139, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v141 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v140, <16 x float> %v105, <16 x float> %v88)
  store <16 x float> %v141, ptr %v75
  %v142 = insertelement <1 x float> poison, float %v123, i32 0
  %v143 = shufflevector <1 x float> %v142, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v144 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v143, <16 x float> %v105, <16 x float> %v89)
  store <16 x float> %v144, ptr %v76
  %v145 = add nsw i64 %v80, 1
  store i64 %v145, ptr %v77
  br label %b78
b79:
  %v146 = load <16 x float>, ptr %v70
  %v147 = load <16 x float>, ptr %v71
  %v148 = load <16 x float>, ptr %v72
  %v149 = load <16 x float>, ptr %v73
  %v150 = load <16 x float>, ptr %v74
  %v151 = load <16 x float>, ptr %v75
  %v152 = load <16 x float>, ptr %v76
  store <16 x float> %v146, ptr %v50
  store <16 x float> %v147, ptr %v51
  store <16 x float> %v148, ptr %v52
  store <16 x float> %v149, ptr %v53
  store <16 x float> %v150, ptr %v54
  store <16 x float> %v151, ptr %v55
  store <16 x float> %v152, ptr %v56
  %v153 = add nsw i64 %v60, 1
  store i64 %v153, ptr %v57
  br label %b58
b59:
  %v154 = load <16 x float>, ptr %v50
  %v155 = load <16 x float>, ptr %v51
  %v156 = load <16 x float>, ptr %v52
  %v157 = load <16 x float>, ptr %v53
  %v158 = load <16 x float>, ptr %v54
  %v159 = load <16 x float>, ptr %v55
  %v160 = load <16 x float>, ptr %v56
  %v162 = getelementptr i8, ptr %v161, i64 %v99
  call void @llvm.masked.store.v16f32.p0(<16 x float> %v154, ptr %v162, i32 1, <16 x i1> %v49)
  %v163 = getelementptr i8, ptr %v162, i64 48
  call void @llvm.masked.store.v16f32.p0(<16 x float> %v155, ptr %v163, i32 1, <16 x i1> %v49)
  %v164 = getelementptr i8, ptr %v162, i64 96
  call void @llvm.masked.store.v16f32.p0(<16 x float> %v156, ptr %v164, i32 1, <16 x i1> %v49)
  %v165 = getelementptr i8, ptr %v162, i64 144
  call void @llvm.masked.store.v16f32.p0(<16 x float> %v157, ptr %v165, i32 1, <16 x i1> %v49)
  %v166 = getelementptr i8, ptr %v162, i64 192
  call void @llvm.masked.store.v16f32.p0(<16 x float> %v158, ptr %v166, i32 1, <16 x i1> %v49)
  %v167 = getelementptr i8, ptr %v162, i64 240
  call void @llvm.masked.store.v16f32.p0(<16 x float> %v159, ptr %v167, i32 1, <16 x i1> %v49)
  %v169 = getelementptr i8, ptr %v168, i64 %v99
  call void @llvm.masked.store.v16f32.p0(<16 x float> %v160, ptr %v169, i32 1, <16 x i1> %v49)
  %v170 = add nsw i64 %v38, 1
  store i64 %v170, ptr %v35
  br label %b36
b37:
  %v171 = add nsw i64 %v32, 1
  store i64 %v171, ptr %v29
  br label %b30
b31:
  store i64 0, ptr %v172
  %v207 = mul i64 %v24, 48
  %v208 = getelementptr i8, ptr %v16, i64 %v207
  br label %b173
b173:
  %v175 = load i64, ptr %v172
  %v176 = icmp sge i64 %v175, 1
  br i1 %v176, label %b174, label %b177
b177:
  %v178 = mul i64 %v175, 16
  %v179 = mul i64 %v178, -1
  %v180 = add i64 %v179, 12
  %v181 = call i64 @llvm.smin.i64(i64 %v180, i64 16)
  %v182 = trunc i64 %v181 to i32
  %v183 = insertelement <1 x i32> poison, i32 %v182, i32 0
  %v184 = shufflevector <1 x i32> %v183, <1 x i32> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v185 = icmp slt <16 x i32> %v42, %v184
  %v186 = mul i64 %v178, 4
  %v187 = getelementptr i8, ptr %v12, i64 %v186
  %v188 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v187, i32 1, <16 x i1> %v185, <16 x float> zeroinitializer)
  store <16 x float> splat (float 0x0000000000000000), ptr %v189
  store i64 0, ptr %v190
  %v198 = getelementptr i8, ptr %v28, i64 %v186
  br label %b191
b191:
  %v193 = load i64, ptr %v190
  %v194 = icmp sge i64 %v193, 20
  br i1 %v194, label %b192, label %b195
b195:
  %v196 = load <16 x float>, ptr %v189
  %v197 = mul i64 %v193, 48
  %v199 = getelementptr i8, ptr %v198, i64 %v197
  %v200 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v199, i32 1, <16 x i1> %v185, <16 x float> zeroinitializer)
  %v201 = fadd <16 x float> %v200, %v188
  %v202 = fcmp ogt <16 x float> splat (float 0x0000000000000000), %v201
  %v203 = select <16 x i1> %v202, <16 x float> splat (float 0x0000000000000000), <16 x float> %v201
  %v204 = fadd <16 x float> %v196, %v203
  store <16 x float> %v204, ptr %v189
  %v205 = add nsw i64 %v193, 1
  store i64 %v205, ptr %v190
  br label %b191
b192:
  %v206 = load <16 x float>, ptr %v189
  %v209 = getelementptr i8, ptr %v208, i64 %v186
  call void @llvm.masked.store.v16f32.p0(<16 x float> %v206, ptr %v209, i32 1, <16 x i1> %v185)
  %v210 = add nsw i64 %v175, 1
  store i64 %v210, ptr %v172
  br label %b173
b174:
  %v211 = add nsw i64 %v24, 1
  store i64 %v211, ptr %v21
  br label %b22
b23:
  br label %b2
b2:
  %v212 = load i64, ptr %v0
  ret i64 %v212
b213:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
