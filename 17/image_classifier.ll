declare i64 @thalweg_poll(i64)
declare i64 @llvm.smin.i64(i64, i64)
declare <16 x float> @llvm.masked.load.v16f32.p0(ptr, i32, <16 x i1>, <16 x float>)
declare <16 x float> @llvm.fma.v16f32(<16 x float>, <16 x float>, <16 x float>)
declare void @llvm.masked.store.v16f32.p0(<16 x float>, ptr, i32, <16 x i1>)
declare i64 @thalweg_fork(i64, i64, i64, i64, i64, i64)
declare <64 x float> @llvm.fma.v64f32(<64 x float>, <64 x float>, <64 x float>)
declare {i64, i1} @llvm.umul.with.overflow.i64(i64, i64)
@thalweg_memory = external global i64
declare i64 @thalweg_acquire(i64, ptr, i64, ptr)
declare i1 @thalweg_claim(i64, i64)
declare void @thalweg_retain(i64)
declare void @thalweg_release(i64)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v223 = alloca i1
  %v229 = alloca [432 x i8], align 64
  %v241 = alloca [8 x i64], align 64
  %v258 = alloca [512 x i8], align 64
  %v259 = alloca i64
  %v265 = alloca <64 x float>
  %v266 = alloca <64 x float>
  %v267 = alloca i64
  %v297 = alloca [4096 x i8], align 64
  %v298 = alloca [512 x i8], align 64
  %v299 = alloca [128 x i8], align 64
  %v300 = alloca i64
  %v306 = alloca i64
  %v317 = alloca i64
  %v339 = alloca i64
  %v345 = alloca i64
  %v365 = alloca <16 x float>
  %v366 = alloca <16 x float>
  %v367 = alloca i64
  %v407 = alloca i64
  store i64 0, ptr %v407
  %v419 = alloca i64
  %v425 = alloca i64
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
  %v27 = getelementptr i8, ptr %v15, i64 24
  %v28 = load i64, ptr %v27
  %v29 = getelementptr i8, ptr %v17, i64 24
  %v30 = load i64, ptr %v29
  %v31 = getelementptr i8, ptr %v3, i64 120
  %v32 = load i64, ptr %v31
  %v33 = inttoptr i64 %v32 to ptr
  %v34 = getelementptr i8, ptr %v3, i64 112
  %v35 = load i64, ptr %v34
  %v36 = add i64 %a0, 112
  %v37 = inttoptr i64 %v36 to ptr
  %v38 = getelementptr i8, ptr %v37, i64 16
  %v39 = load i64, ptr %v38
  %v40 = getelementptr i8, ptr %v37, i64 24
  %v41 = load i64, ptr %v40
  %v42 = inttoptr i64 %v39 to ptr
  %v43 = load i64, ptr %v42
  %v44 = inttoptr i64 %v41 to ptr
  %v45 = load i64, ptr %v44
  %v46 = getelementptr i8, ptr %v42, i64 8
  %v47 = load i64, ptr %v46
  %v48 = getelementptr i8, ptr %v44, i64 8
  %v49 = load i64, ptr %v48
  %v50 = getelementptr i8, ptr %v42, i64 16
  %v51 = load i64, ptr %v50
  %v52 = getelementptr i8, ptr %v44, i64 16
  %v53 = load i64, ptr %v52
  %v54 = getelementptr i8, ptr %v42, i64 24
  %v55 = load i64, ptr %v54
  %v56 = getelementptr i8, ptr %v44, i64 24
  %v57 = load i64, ptr %v56
  %v58 = getelementptr i8, ptr %v3, i64 152
  %v59 = load i64, ptr %v58
  %v60 = inttoptr i64 %v59 to ptr
  %v61 = getelementptr i8, ptr %v3, i64 144
  %v62 = load i64, ptr %v61
  %v63 = add i64 %a0, 144
  %v64 = inttoptr i64 %v63 to ptr
  %v65 = getelementptr i8, ptr %v64, i64 16
  %v66 = load i64, ptr %v65
  %v67 = getelementptr i8, ptr %v64, i64 24
  %v68 = load i64, ptr %v67
  %v69 = inttoptr i64 %v66 to ptr
  %v70 = load i64, ptr %v69
  %v71 = inttoptr i64 %v68 to ptr
  %v72 = load i64, ptr %v71
  %v73 = getelementptr i8, ptr %v3, i64 184
  %v74 = load i64, ptr %v73
  %v75 = inttoptr i64 %v74 to ptr
  %v76 = getelementptr i8, ptr %v3, i64 176
  %v77 = load i64, ptr %v76
  %v78 = add i64 %a0, 176
  %v79 = inttoptr i64 %v78 to ptr
  %v80 = getelementptr i8, ptr %v79, i64 16
  %v81 = load i64, ptr %v80
  %v82 = getelementptr i8, ptr %v79, i64 24
  %v83 = load i64, ptr %v82
  %v84 = inttoptr i64 %v81 to ptr
  %v85 = load i64, ptr %v84
  %v86 = inttoptr i64 %v83 to ptr
  %v87 = load i64, ptr %v86
  %v88 = getelementptr i8, ptr %v84, i64 8
  %v89 = load i64, ptr %v88
  %v90 = getelementptr i8, ptr %v86, i64 8
  %v91 = load i64, ptr %v90
  %v92 = getelementptr i8, ptr %v3, i64 216
  %v93 = load i64, ptr %v92
  %v94 = inttoptr i64 %v93 to ptr
  %v95 = getelementptr i8, ptr %v3, i64 208
  %v96 = load i64, ptr %v95
  %v97 = add i64 %a0, 208
  %v98 = inttoptr i64 %v97 to ptr
  %v99 = getelementptr i8, ptr %v98, i64 16
  %v100 = load i64, ptr %v99
  %v101 = getelementptr i8, ptr %v98, i64 24
  %v102 = load i64, ptr %v101
  %v103 = inttoptr i64 %v100 to ptr
  %v104 = load i64, ptr %v103
  %v105 = inttoptr i64 %v102 to ptr
  %v106 = load i64, ptr %v105
  %v107 = getelementptr i8, ptr %v3, i64 248
  %v108 = load i64, ptr %v107
  %v109 = inttoptr i64 %v108 to ptr
  %v110 = getelementptr i8, ptr %v3, i64 240
  %v111 = load i64, ptr %v110
  %v112 = add i64 %a0, 240
  %v113 = inttoptr i64 %v112 to ptr
  %v114 = getelementptr i8, ptr %v113, i64 16
  %v115 = load i64, ptr %v114
  %v116 = getelementptr i8, ptr %v113, i64 24
  %v117 = load i64, ptr %v116
  %v118 = inttoptr i64 %v115 to ptr
  %v119 = load i64, ptr %v118
  %v120 = inttoptr i64 %v117 to ptr
  %v121 = load i64, ptr %v120
  %v122 = getelementptr i8, ptr %v118, i64 8
  %v123 = load i64, ptr %v122
  %v124 = getelementptr i8, ptr %v120, i64 8
  %v125 = load i64, ptr %v124
  %v126 = icmp eq i64 %v16, 2
  %v127 = and i1 true, %v126
  %v128 = icmp eq i64 %v18, 1200
  %v129 = icmp slt i64 2, 2
  %v130 = or i1 %v128, %v129
  %v131 = icmp eq i64 600, 0
  %v132 = or i1 %v130, %v131
  %v133 = and i1 %v127, %v132
  %v134 = icmp eq i64 %v20, 10
  %v135 = and i1 %v133, %v134
  %v136 = icmp eq i64 %v22, 120
  %v137 = icmp slt i64 10, 2
  %v138 = or i1 %v136, %v137
  %v139 = or i1 %v138, %v131
  %v140 = and i1 %v135, %v139
  %v141 = icmp eq i64 %v24, 10
  %v142 = and i1 %v140, %v141
  %v143 = icmp eq i64 %v26, 12
  %v144 = or i1 %v143, %v137
  %v145 = or i1 %v144, %v131
  %v146 = and i1 %v142, %v145
  %v147 = icmp eq i64 %v28, 3
  %v148 = and i1 %v146, %v147
  %v149 = icmp eq i64 %v30, 4
  %v150 = icmp slt i64 3, 2
  %v151 = or i1 %v149, %v150
  %v152 = or i1 %v151, %v131
  %v153 = and i1 %v148, %v152
  %v154 = icmp eq i64 %v43, 5
  %v155 = and i1 %v153, %v154
  %v156 = icmp eq i64 %v45, 360
  %v157 = icmp slt i64 5, 2
  %v158 = or i1 %v156, %v157
  %v159 = icmp eq i64 450, 0
  %v160 = or i1 %v158, %v159
  %v161 = and i1 %v155, %v160
  %v162 = icmp eq i64 %v47, 5
  %v163 = and i1 %v161, %v162
  %v164 = icmp eq i64 %v49, 72
  %v165 = or i1 %v164, %v157
  %v166 = or i1 %v165, %v159
  %v167 = and i1 %v163, %v166
  %v168 = icmp eq i64 %v51, 3
  %v169 = and i1 %v167, %v168
  %v170 = icmp eq i64 %v53, 24
  %v171 = or i1 %v170, %v150
  %v172 = or i1 %v171, %v159
  %v173 = and i1 %v169, %v172
  %v174 = icmp eq i64 %v55, 6
  %v175 = and i1 %v173, %v174
  %v176 = icmp eq i64 %v57, 4
  %v177 = icmp slt i64 6, 2
  %v178 = or i1 %v176, %v177
  %v179 = or i1 %v178, %v159
  %v180 = and i1 %v175, %v179
  %v181 = icmp eq i64 %v70, 6
  %v182 = and i1 %v180, %v181
  %v183 = icmp eq i64 %v72, 4
  %v184 = or i1 %v183, %v177
  %v185 = icmp eq i64 6, 0
  %v186 = or i1 %v184, %v185
  %v187 = and i1 %v182, %v186
  %v188 = icmp eq i64 %v85, 54
  %v189 = and i1 %v187, %v188
  %v190 = icmp eq i64 %v87, 256
  %v191 = icmp slt i64 54, 2
  %v192 = or i1 %v190, %v191
  %v193 = icmp eq i64 3456, 0
  %v194 = or i1 %v192, %v193
  %v195 = and i1 %v189, %v194
  %v196 = icmp eq i64 %v89, 64
  %v197 = and i1 %v195, %v196
  %v198 = icmp eq i64 %v91, 4
  %v199 = icmp slt i64 64, 2
  %v200 = or i1 %v198, %v199
  %v201 = or i1 %v200, %v193
  %v202 = and i1 %v197, %v201
  %v203 = icmp eq i64 %v104, 64
  %v204 = and i1 %v202, %v203
  %v205 = icmp eq i64 %v106, 4
  %v206 = or i1 %v205, %v199
  %v207 = icmp eq i64 64, 0
  %v208 = or i1 %v206, %v207
  %v209 = and i1 %v204, %v208
  %v210 = icmp eq i64 %v119, 64
  %v211 = and i1 %v209, %v210
  %v212 = icmp eq i64 %v121, 40
  %v213 = or i1 %v212, %v199
  %v214 = icmp eq i64 640, 0
  %v215 = or i1 %v213, %v214
  %v216 = and i1 %v211, %v215
  %v217 = icmp eq i64 %v123, 10
  %v218 = and i1 %v216, %v217
  %v219 = icmp eq i64 %v125, 4
  %v220 = or i1 %v219, %v137
  %v221 = or i1 %v220, %v214
  %v222 = and i1 %v218, %v221
  store i1 %v222, ptr %v223
  %v224 = load i1, ptr %v223
  %v225 = xor i1 %v224, -1
  br i1 %v225, label %b226, label %b227, !prof !0
b226:
  ret i64 -1
b228:
  br label %b227
b227:
  %v230 = load i64, ptr %v1
  %v231 = sub i64 %v230, 23260
  store i64 %v231, ptr %v1
  %v232 = load i64, ptr %v1
  %v233 = icmp slt i64 %v232, 0
  br i1 %v233, label %b234, label %b235, !prof !0
b234:
  store i64 524288, ptr %v1
  %v236 = call i64 @thalweg_poll(i64 %a0)
  %v237 = icmp slt i64 %v236, 0
  br i1 %v237, label %b238, label %b239
b238:
  store i64 %v236, ptr %v0
  br label %b2
b240:
  br label %b239
b239:
  br label %b235
b235:
  store ptr %v6, ptr %v241
  %v242 = getelementptr i8, ptr %v241, i64 8
  store i64 %v8, ptr %v242
  %v243 = getelementptr i8, ptr %v241, i64 16
  store ptr %v33, ptr %v243
  %v244 = getelementptr i8, ptr %v241, i64 24
  store i64 %v35, ptr %v244
  %v245 = getelementptr i8, ptr %v241, i64 32
  store ptr %v60, ptr %v245
  %v246 = getelementptr i8, ptr %v241, i64 40
  store i64 %v62, ptr %v246
  %v247 = getelementptr i8, ptr %v241, i64 48
  store ptr %v229, ptr %v247
  %v248 = getelementptr i8, ptr %v241, i64 56
  store i64 0, ptr %v248
  %v249 = ptrtoint ptr %v241 to i64
  %v250 = icmp sgt i64 2, 0
  br i1 %v250, label %b251, label %b252
b251:
  %v253 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task1_line45 to i64), i64 %v249, i64 %a0, i64 2, i64 23260, i64 1)
  %v254 = icmp ne i64 %v253, 0
  br i1 %v254, label %b255, label %b256, !prof !0
b255:
  store i64 %v253, ptr %v0
  br label %b2
b257:
  br label %b256
b256:
  br label %b252
b252:
  store i64 0, ptr %v259
  br label %b260
b260:
  %v262 = load i64, ptr %v259
  %v263 = icmp sge i64 %v262, 1
  br i1 %v263, label %b261, label %b264
b264:
  store <64 x float> splat (float 0x0000000000000000), ptr %v265
  store <64 x float> splat (float 0x0000000000000000), ptr %v266
  store i64 0, ptr %v267
  %v278 = mul i64 %v262, 256
  %v280 = getelementptr i8, ptr %v75, i64 %v278
  br label %b268
b268:
  %v270 = load i64, ptr %v267
  %v271 = icmp sge i64 %v270, 54
  br i1 %v271, label %b269, label %b272
b272:
  %v273 = load <64 x float>, ptr %v265
  %v274 = load <64 x float>, ptr %v266
  %v275 = mul i64 %v270, 4
  %v276 = getelementptr i8, ptr %v229, i64 %v275
  %v277 = load float, ptr %v276, align 1
  %v279 = mul i64 %v270, 256
  %v281 = getelementptr i8, ptr %v280, i64 %v279
  %v282 = load <64 x float>, ptr %v281, align 1
  %v283 = getelementptr i8, ptr %v276, i64 216
  %v284 = load float, ptr %v283, align 1
  %v285 = insertelement <1 x float> poison, float %v277, i32 0
  %v286 = shufflevector <1 x float> %v285, <1 x float> poison, <64 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v287 = call <64 x float> @llvm.fma.v64f32(<64 x float> %v286, <64 x float> %v282, <64 x float> %v273)
  store <64 x float> %v287, ptr %v265
  %v288 = insertelement <1 x float> poison, float %v284, i32 0
  %v289 = shufflevector <1 x float> %v288, <1 x float> poison, <64 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v290 = call <64 x float> @llvm.fma.v64f32(<64 x float> %v289, <64 x float> %v282, <64 x float> %v274)
  store <64 x float> %v290, ptr %v266
  %v291 = add nsw i64 %v270, 1
  store i64 %v291, ptr %v267
  br label %b268
b269:
  %v292 = load <64 x float>, ptr %v265
  %v293 = load <64 x float>, ptr %v266
  %v294 = getelementptr i8, ptr %v258, i64 %v278
  store <64 x float> %v292, ptr %v294, align 1
  %v295 = getelementptr i8, ptr %v294, i64 256
  store <64 x float> %v293, ptr %v295, align 1
  %v296 = add nsw i64 %v262, 1
  store i64 %v296, ptr %v259
  br label %b260
b261:
  store i64 0, ptr %v300
  %v323 = trunc <16 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7, i64 8, i64 9, i64 10, i64 11, i64 12, i64 13, i64 14, i64 15> to <16 x i32>
  br label %b301
b301:
  %v303 = load i64, ptr %v300
  %v304 = icmp sge i64 %v303, 64
  br i1 %v304, label %b302, label %b305
b305:
  store i64 0, ptr %v306
  %v312 = mul i64 %v303, 64
  %v314 = getelementptr i8, ptr %v297, i64 %v312
  br label %b307
b307:
  %v309 = load i64, ptr %v306
  %v310 = icmp sge i64 %v309, 1
  br i1 %v310, label %b308, label %b311
b311:
  %v313 = mul i64 %v309, 64
  %v315 = getelementptr i8, ptr %v314, i64 %v313
  store <16 x float> splat (float 0x0000000000000000), ptr %v315, align 1
  %v316 = add nsw i64 %v309, 1
  store i64 %v316, ptr %v306
  br label %b307
b308:
  store i64 0, ptr %v317
  %v331 = mul i64 %v303, 40
  %v333 = getelementptr i8, ptr %v109, i64 %v331
  br label %b318
b318:
  %v320 = load i64, ptr %v317
  %v321 = icmp sge i64 %v320, 10
  br i1 %v321, label %b319, label %b322
b322:
  %v324 = mul i64 %v320, -1
  %v325 = add i64 %v324, 10
  %v326 = call i64 @llvm.smin.i64(i64 %v325, i64 16)
  %v327 = trunc i64 %v326 to i32
  %v328 = insertelement <1 x i32> poison, i32 %v327, i32 0
  %v329 = shufflevector <1 x i32> %v328, <1 x i32> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v330 = icmp slt <16 x i32> %v323, %v329
  %v332 = mul i64 %v320, 4
  %v334 = getelementptr i8, ptr %v333, i64 %v332
  %v335 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v334, i32 1, <16 x i1> %v330, <16 x float> zeroinitializer)
  %v336 = getelementptr i8, ptr %v314, i64 %v332
  call void @llvm.masked.store.v16f32.p0(<16 x float> %v335, ptr %v336, i32 1, <16 x i1> %v330)
  %v337 = add nsw i64 %v320, 16
  store i64 %v337, ptr %v317
  br label %b318
b319:
  %v338 = add nsw i64 %v303, 1
  store i64 %v338, ptr %v300
  br label %b301
b302:
  store i64 0, ptr %v339
  br label %b340
b340:
  %v342 = load i64, ptr %v339
  %v343 = icmp sge i64 %v342, 2
  br i1 %v343, label %b341, label %b344
b344:
  store i64 0, ptr %v345
  %v351 = mul i64 %v342, 256
  %v353 = getelementptr i8, ptr %v258, i64 %v351
  %v358 = getelementptr i8, ptr %v298, i64 %v351
  br label %b346
b346:
  %v348 = load i64, ptr %v345
  %v349 = icmp sge i64 %v348, 1
  br i1 %v349, label %b347, label %b350
b350:
  %v352 = mul i64 %v348, 256
  %v354 = getelementptr i8, ptr %v353, i64 %v352
  %v355 = load <64 x float>, ptr %v354, align 1
  %v356 = getelementptr i8, ptr %v94, i64 %v352
  %v357 = load <64 x float>, ptr %v356, align 1
  %v359 = getelementptr i8, ptr %v358, i64 %v352
  %v360 = fadd <64 x float> %v355, %v357
  %v361 = fcmp ogt <64 x float> splat (float 0x0000000000000000), %v360
  %v362 = select <64 x i1> %v361, <64 x float> splat (float 0x0000000000000000), <64 x float> %v360
  store <64 x float> %v362, ptr %v359, align 1
  %v363 = add nsw i64 %v348, 1
  store i64 %v363, ptr %v345
  br label %b346
b347:
  %v364 = add nsw i64 %v342, 1
  store i64 %v364, ptr %v339
  br label %b340
b341:
  store <16 x float> splat (float 0x0000000000000000), ptr %v365
  store <16 x float> splat (float 0x0000000000000000), ptr %v366
  store i64 0, ptr %v367
  br label %b368
b368:
  %v370 = load i64, ptr %v367
  %v371 = icmp sge i64 %v370, 64
  br i1 %v371, label %b369, label %b372
b372:
  %v373 = load <16 x float>, ptr %v365
  %v374 = load <16 x float>, ptr %v366
  %v375 = mul i64 %v370, 4
  %v376 = getelementptr i8, ptr %v298, i64 %v375
  %v377 = load float, ptr %v376, align 1
  %v378 = getelementptr i8, ptr %v376, i64 256
  %v379 = load float, ptr %v378, align 1
  %v380 = insertelement <1 x float> poison, float %v377, i32 0
  %v381 = shufflevector <1 x float> %v380, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v382 = mul i64 %v370, 64
  %v383 = getelementptr i8, ptr %v297, i64 %v382
  %v384 = load <16 x float>, ptr %v383, align 1
  %v385 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v381, <16 x float> %v384, <16 x float> %v373)
  store <16 x float> %v385, ptr %v365
  %v386 = insertelement <1 x float> poison, float %v379, i32 0
  %v387 = shufflevector <1 x float> %v386, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v388 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v387, <16 x float> %v384, <16 x float> %v374)
  store <16 x float> %v388, ptr %v366
  %v389 = add nsw i64 %v370, 1
  store i64 %v389, ptr %v367
  br label %b368
b369:
  %v390 = load <16 x float>, ptr %v365
  %v391 = load <16 x float>, ptr %v366
  store <16 x float> %v390, ptr %v299, align 1
  %v392 = getelementptr i8, ptr %v299, i64 64
  store <16 x float> %v391, ptr %v392, align 1
  %v393 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 4, i64 2)
  %v394 = extractvalue {i64, i1} %v393, 0
  %v395 = extractvalue {i64, i1} %v393, 1
  %v396 = xor i1 %v395, -1
  %v397 = icmp sge i64 2, 0
  %v398 = and i1 %v396, %v397
  %v399 = and i1 true, %v398
  %v400 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 %v394, i64 10)
  %v401 = extractvalue {i64, i1} %v400, 0
  %v402 = extractvalue {i64, i1} %v400, 1
  %v403 = xor i1 %v402, -1
  %v404 = icmp sge i64 10, 0
  %v405 = and i1 %v403, %v404
  %v406 = and i1 %v399, %v405
  %v408 = select i1 %v406, i64 %v401, i64 -1
  %v409 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v407, i64 %v408, ptr null)
  %v410 = icmp eq i64 %v409, 0
  br i1 %v410, label %b411, label %b412, !prof !0
b411:
  %v413 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v413, label %b414, label %b415
b414:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b415
b415:
  store i64 -3, ptr %v0
  br label %b2
b416:
  br label %b412
b412:
  %v417 = inttoptr i64 %v409 to ptr
  %v418 = getelementptr i8, ptr %v417, i64 64
  store i64 0, ptr %v419
  br label %b420
b420:
  %v422 = load i64, ptr %v419
  %v423 = icmp sge i64 %v422, 2
  br i1 %v423, label %b421, label %b424
b424:
  store i64 0, ptr %v425
  %v438 = mul i64 %v422, 64
  %v440 = getelementptr i8, ptr %v299, i64 %v438
  %v443 = mul i64 %v422, 40
  %v444 = getelementptr i8, ptr %v418, i64 %v443
  br label %b426
b426:
  %v428 = load i64, ptr %v425
  %v429 = icmp sge i64 %v428, 10
  br i1 %v429, label %b427, label %b430
b430:
  %v431 = mul i64 %v428, -1
  %v432 = add i64 %v431, 10
  %v433 = call i64 @llvm.smin.i64(i64 %v432, i64 16)
  %v434 = trunc i64 %v433 to i32
  %v435 = insertelement <1 x i32> poison, i32 %v434, i32 0
  %v436 = shufflevector <1 x i32> %v435, <1 x i32> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v437 = icmp slt <16 x i32> %v323, %v436
  %v439 = mul i64 %v428, 4
  %v441 = getelementptr i8, ptr %v440, i64 %v439
  %v442 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v441, i32 1, <16 x i1> %v437, <16 x float> zeroinitializer)
  %v445 = getelementptr i8, ptr %v444, i64 %v439
  call void @llvm.masked.store.v16f32.p0(<16 x float> %v442, ptr %v445, i32 1, <16 x i1> %v437)
  %v446 = add nsw i64 %v428, 16
  store i64 %v446, ptr %v425
  br label %b426
b427:
  %v447 = add nsw i64 %v422, 1
  store i64 %v447, ptr %v419
  br label %b420
b421:
  call void @thalweg_retain(i64 %v409)
  %v448 = getelementptr i8, ptr %v3, i64 272
  store i64 %v409, ptr %v448
  %v449 = getelementptr i8, ptr %v3, i64 280
  store ptr %v418, ptr %v449
  %v450 = getelementptr i8, ptr %v3, i64 288
  store i64 2, ptr %v450
  %v451 = getelementptr i8, ptr %v3, i64 296
  store i64 10, ptr %v451
  %v452 = getelementptr i8, ptr %v3, i64 304
  store i64 40, ptr %v452
  %v453 = getelementptr i8, ptr %v3, i64 312
  store i64 4, ptr %v453
  store i64 0, ptr %v0
  br label %b2
b454:
  br label %b2
b2:
  %v455 = load i64, ptr %v407
  %v456 = icmp ne i64 %v455, 0
  br i1 %v456, label %b457, label %b458
b457:
  call void @thalweg_release(i64 %v455)
  br label %b458
b458:
  %v459 = load i64, ptr %v0
  ret i64 %v459
b460:
  unreachable
}
define internal i64 @task1_line45(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v21 = alloca i64
  %v28 = alloca [864 x i8], align 64
  %v29 = alloca i64
  %v35 = alloca i64
  %v50 = alloca <16 x float>
  %v51 = alloca <16 x float>
  %v52 = alloca <16 x float>
  %v53 = alloca <16 x float>
  %v54 = alloca <16 x float>
  %v55 = alloca <16 x float>
  %v56 = alloca i64
  %v353 = alloca i64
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
  %v69 = mul i64 %v24, 1200
  %v71 = getelementptr i8, ptr %v4, i64 %v69
  br label %b30
b30:
  %v32 = load i64, ptr %v29
  %v33 = icmp sge i64 %v32, 6
  br i1 %v33, label %b31, label %b34
b34:
  store i64 0, ptr %v35
  %v68 = mul i64 %v32, 120
  %v72 = getelementptr i8, ptr %v71, i64 %v68
  %v343 = mul i64 %v32, 144
  %v344 = getelementptr i8, ptr %v28, i64 %v343
  br label %b36
b36:
  %v38 = load i64, ptr %v35
  %v39 = icmp sge i64 %v38, 1
  br i1 %v39, label %b37, label %b40
b40:
  %v41 = mul i64 %v38, 16
  %v43 = mul i64 %v41, -1
  %v44 = add i64 %v43, 6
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
  store i64 0, ptr %v56
  %v75 = mul i64 %v41, 4
  %v77 = getelementptr i8, ptr %v8, i64 %v75
  br label %b57
b57:
  %v59 = load i64, ptr %v56
  %v60 = icmp sge i64 %v59, 5
  br i1 %v60, label %b58, label %b61
b61:
  %v62 = load <16 x float>, ptr %v50
  %v63 = load <16 x float>, ptr %v51
  %v64 = load <16 x float>, ptr %v52
  %v65 = load <16 x float>, ptr %v53
  %v66 = load <16 x float>, ptr %v54
  %v67 = load <16 x float>, ptr %v55
  %v70 = mul i64 %v59, 120
  %v73 = getelementptr i8, ptr %v72, i64 %v70
  %v74 = load float, ptr %v73, align 1
  %v76 = mul i64 %v59, 360
  %v78 = getelementptr i8, ptr %v77, i64 %v76
  %v79 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v78, i32 1, <16 x i1> %v49, <16 x float> zeroinitializer)
  %v80 = insertelement <1 x float> poison, float %v74, i32 0
  %v81 = shufflevector <1 x float> %v80, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v82 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v81, <16 x float> %v79, <16 x float> %v62)
  %v83 = getelementptr i8, ptr %v73, i64 12
  %v84 = load float, ptr %v83, align 1
  %v85 = insertelement <1 x float> poison, float %v84, i32 0
  %v86 = shufflevector <1 x float> %v85, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v87 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v86, <16 x float> %v79, <16 x float> %v63)
  %v88 = getelementptr i8, ptr %v73, i64 24
  %v89 = load float, ptr %v88, align 1
  %v90 = insertelement <1 x float> poison, float %v89, i32 0
  %v91 = shufflevector <1 x float> %v90, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v92 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v91, <16 x float> %v79, <16 x float> %v64)
  %v93 = getelementptr i8, ptr %v73, i64 36
  %v94 = load float, ptr %v93, align 1
  %v95 = insertelement <1 x float> poison, float %v94, i32 0
  %v96 = shufflevector <1 x float> %v95, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v97 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v96, <16 x float> %v79, <16 x float> %v65)
  %v98 = getelementptr i8, ptr %v73, i64 48
  %v99 = load float, ptr %v98, align 1
  %v100 = insertelement <1 x float> poison, float %v99, i32 0
  %v101 = shufflevector <1 x float> %v100, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v102 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v101, <16 x float> %v79, <16 x float> %v66)
  %v103 = getelementptr i8, ptr %v73, i64 60
  %v104 = load float, ptr %v103, align 1
  %v105 = insertelement <1 x float> poison, float %v104, i32 0
  %v106 = shufflevector <1 x float> %v105, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v107 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v106, <16 x float> %v79, <16 x float> %v67)
  %v108 = getelementptr i8, ptr %v73, i64 4
  %v109 = load float, ptr %v108, align 1
  %v110 = getelementptr i8, ptr %v78, i64 24
  %v111 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v110, i32 1, <16 x i1> %v49, <16 x float> zeroinitializer)
  %v112 = insertelement <1 x float> poison, float %v109, i32 0
  %v113 = shufflevector <1 x float> %v112, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v114 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v113, <16 x float> %v111, <16 x float> %v82)
  %v115 = getelementptr i8, ptr %v73, i64 16
  %v116 = load float, ptr %v115, align 1
  %v117 = insertelement <1 x float> poison, float %v116, i32 0
  %v118 = shufflevector <1 x float> %v117, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v119 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v118, <16 x float> %v111, <16 x float> %v87)
  %v120 = getelementptr i8, ptr %v73, i64 28
  %v121 = load float, ptr %v120, align 1
  %v122 = insertelement <1 x float> poison, float %v121, i32 0
  %v123 = shufflevector <1 x float> %v122, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v124 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v123, <16 x float> %v111, <16 x float> %v92)
  %v125 = getelementptr i8, ptr %v73, i64 40
  %v126 = load float, ptr %v125, align 1
  %v127 = insertelement <1 x float> poison, float %v126, i32 0
  %v128 = shufflevector <1 x float> %v127, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v129 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v128, <16 x float> %v111, <16 x float> %v97)
  %v130 = getelementptr i8, ptr %v73, i64 52
  %v131 = load float, ptr %v130, align 1
  %v132 = insertelement <1 x float> poison, float %v131, i32 0
  %v133 = shufflevector <1 x float> %v132, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v134 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v133, <16 x float> %v111, <16 x float> %v102)
  %v135 = getelementptr i8, ptr %v73, i64 64
  %v136 = load float, ptr %v135, align 1
  %v137 = insertelement <1 x float> poison, float %v136, i32 0
  %v138 = shufflevector <1 x float> %v137, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v139 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v138, <16 x float> %v111, <16 x float> %v107)
  %v140 = getelementptr i8, ptr %v73, i64 8
  %v141 = load float, ptr %v140, align 1
  %v142 = getelementptr i8, ptr %v78, i64 48
  %v143 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v142, i32 1, <16 x i1> %v49, <16 x float> zeroinitializer)
  %v144 = insertelement <1 x float> poison, float %v141, i32 0
  %v145 = shufflevector <1 x float> %v144, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v146 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v145, <16 x float> %v143, <16 x float> %v114)
  %v147 = getelementptr i8, ptr %v73, i64 20
  %v148 = load float, ptr %v147, align 1
  %v149 = insertelement <1 x float> poison, float %v148, i32 0
  %v150 = shufflevector <1 x float> %v149, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v151 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v150, <16 x float> %v143, <16 x float> %v119)
  %v152 = getelementptr i8, ptr %v73, i64 32
  %v153 = load float, ptr %v152, align 1
  %v154 = insertelement <1 x float> poison, float %v153, i32 0
  %v155 = shufflevector <1 x float> %v154, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v156 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v155, <16 x float> %v143, <16 x float> %v124)
  %v157 = getelementptr i8, ptr %v73, i64 44
  %v158 = load float, ptr %v157, align 1
  %v159 = insertelement <1 x float> poison, float %v158, i32 0
  %v160 = shufflevector <1 x float> %v159, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v161 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v160, <16 x float> %v143, <16 x float> %v129)
  %v162 = getelementptr i8, ptr %v73, i64 56
  %v163 = load float, ptr %v162, align 1
  %v164 = insertelement <1 x float> poison, float %v163, i32 0
  %v165 = shufflevector <1 x float> %v164, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v166 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v165, <16 x float> %v143, <16 x float> %v134)
  %v167 = getelementptr i8, ptr %v73, i64 68
  %v168 = load float, ptr %v167, align 1
  %v169 = insertelement <1 x float> poison, float %v168, i32 0
  %v170 = shufflevector <1 x float> %v169, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v171 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v170, <16 x float> %v143, <16 x float> %v139)
  %v172 = getelementptr i8, ptr %v78, i64 72
  %v173 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v172, i32 1, <16 x i1> %v49, <16 x float> zeroinitializer)
  %v174 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v86, <16 x float> %v173, <16 x float> %v146)
  %v175 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v91, <16 x float> %v173, <16 x float> %v151)
  %v176 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v96, <16 x float> %v173, <16 x float> %v156)
  %v177 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v101, <16 x float> %v173, <16 x float> %v161)
  %v178 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v106, <16 x float> %v173, <16 x float> %v166)
  %v179 = getelementptr i8, ptr %v73, i64 72
  %v180 = load float, ptr %v179, align 1
  %v181 = insertelement <1 x float> poison, float %v180, i32 0
  %v182 = shufflevector <1 x float> %v181, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v183 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v182, <16 x float> %v173, <16 x float> %v171)
  %v184 = getelementptr i8, ptr %v78, i64 96
  %v185 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v184, i32 1, <16 x i1> %v49, <16 x float> zeroinitializer)
  %v186 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v118, <16 x float> %v185, <16 x float> %v174)
  %v187 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v123, <16 x float> %v185, <16 x float> %v175)
  %v188 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v128, <16 x float> %v185, <16 x float> %v176)
  %v189 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v133, <16 x float> %v185, <16 x float> %v177)
  %v190 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v138, <16 x float> %v185, <16 x float> %v178)
  %v191 = getelementptr i8, ptr %v73, i64 76
  %v192 = load float, ptr %v191, align 1
  %v193 = insertelement <1 x float> poison, float %v192, i32 0
  %v194 = shufflevector <1 x float> %v193, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v195 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v194, <16 x float> %v185, <16 x float> %v183)
  %v196 = getelementptr i8, ptr %v78, i64 120
  %v197 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v196, i32 1, <16 x i1> %v49, <16 x float> zeroinitializer)
  %v198 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v150, <16 x float> %v197, <16 x float> %v186)
  %v199 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v155, <16 x float> %v197, <16 x float> %v187)
  %v200 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v160, <16 x float> %v197, <16 x float> %v188)
  %v201 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v165, <16 x float> %v197, <16 x float> %v189)
  %v202 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v170, <16 x float> %v197, <16 x float> %v190)
  %v203 = getelementptr i8, ptr %v73, i64 80
  %v204 = load float, ptr %v203, align 1
  %v205 = insertelement <1 x float> poison, float %v204, i32 0
  %v206 = shufflevector <1 x float> %v205, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v207 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v206, <16 x float> %v197, <16 x float> %v195)
  %v208 = getelementptr i8, ptr %v78, i64 144
  %v209 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v208, i32 1, <16 x i1> %v49, <16 x float> zeroinitializer)
  %v210 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v91, <16 x float> %v209, <16 x float> %v198)
  %v211 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v96, <16 x float> %v209, <16 x float> %v199)
  %v212 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v101, <16 x float> %v209, <16 x float> %v200)
  %v213 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v106, <16 x float> %v209, <16 x float> %v201)
  %v214 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v182, <16 x float> %v209, <16 x float> %v202)
  %v215 = getelementptr i8, ptr %v73, i64 84
  %v216 = load float, ptr %v215, align 1
  %v217 = insertelement <1 x float> poison, float %v216, i32 0
  %v218 = shufflevector <1 x float> %v217, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v219 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v218, <16 x float> %v209, <16 x float> %v207)
  %v220 = getelementptr i8, ptr %v78, i64 168
  %v221 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v220, i32 1, <16 x i1> %v49, <16 x float> zeroinitializer)
  %v222 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v123, <16 x float> %v221, <16 x float> %v210)
  %v223 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v128, <16 x float> %v221, <16 x float> %v211)
  %v224 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v133, <16 x float> %v221, <16 x float> %v212)
  %v225 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v138, <16 x float> %v221, <16 x float> %v213)
  %v226 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v194, <16 x float> %v221, <16 x float> %v214)
  %v227 = getelementptr i8, ptr %v73, i64 88
  %v228 = load float, ptr %v227, align 1
  %v229 = insertelement <1 x float> poison, float %v228, i32 0
  %v230 = shufflevector <1 x float> %v229, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v231 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v230, <16 x float> %v221, <16 x float> %v219)
  %v232 = getelementptr i8, ptr %v78, i64 192
  %v233 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v232, i32 1, <16 x i1> %v49, <16 x float> zeroinitializer)
  %v234 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v155, <16 x float> %v233, <16 x float> %v222)
  %v235 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v160, <16 x float> %v233, <16 x float> %v223)
  %v236 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v165, <16 x float> %v233, <16 x float> %v224)
  %v237 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v170, <16 x float> %v233, <16 x float> %v225)
  %v238 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v206, <16 x float> %v233, <16 x float> %v226)
  %v239 = getelementptr i8, ptr %v73, i64 92
  %v240 = load float, ptr %v239, align 1
  %v241 = insertelement <1 x float> poison, float %v240, i32 0
  %v242 = shufflevector <1 x float> %v241, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v243 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v242, <16 x float> %v233, <16 x float> %v231)
  %v244 = getelementptr i8, ptr %v78, i64 216
  %v245 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v244, i32 1, <16 x i1> %v49, <16 x float> zeroinitializer)
  %v246 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v96, <16 x float> %v245, <16 x float> %v234)
  %v247 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v101, <16 x float> %v245, <16 x float> %v235)
  %v248 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v106, <16 x float> %v245, <16 x float> %v236)
  %v249 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v182, <16 x float> %v245, <16 x float> %v237)
  %v250 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v218, <16 x float> %v245, <16 x float> %v238)
  %v251 = getelementptr i8, ptr %v73, i64 96
  %v252 = load float, ptr %v251, align 1
  %v253 = insertelement <1 x float> poison, float %v252, i32 0
  %v254 = shufflevector <1 x float> %v253, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v255 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v254, <16 x float> %v245, <16 x float> %v243)
  %v256 = getelementptr i8, ptr %v78, i64 240
  %v257 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v256, i32 1, <16 x i1> %v49, <16 x float> zeroinitializer)
  %v258 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v128, <16 x float> %v257, <16 x float> %v246)
  %v259 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v133, <16 x float> %v257, <16 x float> %v247)
  %v260 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v138, <16 x float> %v257, <16 x float> %v248)
  %v261 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v194, <16 x float> %v257, <16 x float> %v249)
  %v262 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v230, <16 x float> %v257, <16 x float> %v250)
  %v263 = getelementptr i8, ptr %v73, i64 100
  %v264 = load float, ptr %v263, align 1
  %v265 = insertelement <1 x float> poison, float %v264, i32 0
  %v266 = shufflevector <1 x float> %v265, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v267 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v266, <16 x float> %v257, <16 x float> %v255)
  %v268 = getelementptr i8, ptr %v78, i64 264
  %v269 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v268, i32 1, <16 x i1> %v49, <16 x float> zeroinitializer)
  %v270 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v160, <16 x float> %v269, <16 x float> %v258)
  %v271 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v165, <16 x float> %v269, <16 x float> %v259)
  %v272 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v170, <16 x float> %v269, <16 x float> %v260)
  %v273 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v206, <16 x float> %v269, <16 x float> %v261)
  %v274 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v242, <16 x float> %v269, <16 x float> %v262)
  %v275 = getelementptr i8, ptr %v73, i64 104
  %v276 = load float, ptr %v275, align 1
  %v277 = insertelement <1 x float> poison, float %v276, i32 0
  %v278 = shufflevector <1 x float> %v277, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v279 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v278, <16 x float> %v269, <16 x float> %v267)
  %v280 = getelementptr i8, ptr %v78, i64 288
  %v281 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v280, i32 1, <16 x i1> %v49, <16 x float> zeroinitializer)
  %v282 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v101, <16 x float> %v281, <16 x float> %v270)
  %v283 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v106, <16 x float> %v281, <16 x float> %v271)
  %v284 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v182, <16 x float> %v281, <16 x float> %v272)
  %v285 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v218, <16 x float> %v281, <16 x float> %v273)
  %v286 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v254, <16 x float> %v281, <16 x float> %v274)
  %v287 = getelementptr i8, ptr %v73, i64 108
  %v288 = load float, ptr %v287, align 1
  %v289 = insertelement <1 x float> poison, float %v288, i32 0
  %v290 = shufflevector <1 x float> %v289, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v291 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v290, <16 x float> %v281, <16 x float> %v279)
  %v292 = getelementptr i8, ptr %v78, i64 312
  %v293 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v292, i32 1, <16 x i1> %v49, <16 x float> zeroinitializer)
  %v294 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v133, <16 x float> %v293, <16 x float> %v282)
  %v295 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v138, <16 x float> %v293, <16 x float> %v283)
  %v296 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v194, <16 x float> %v293, <16 x float> %v284)
  %v297 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v230, <16 x float> %v293, <16 x float> %v285)
  %v298 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v266, <16 x float> %v293, <16 x float> %v286)
  %v299 = getelementptr i8, ptr %v73, i64 112
  %v300 = load float, ptr %v299, align 1
  %v301 = insertelement <1 x float> poison, float %v300, i32 0
  %v302 = shufflevector <1 x float> %v301, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v303 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v302, <16 x float> %v293, <16 x float> %v291)
  %v304 = getelementptr i8, ptr %v78, i64 336
  %v305 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v304, i32 1, <16 x i1> %v49, <16 x float> zeroinitializer)
  %v306 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v165, <16 x float> %v305, <16 x float> %v294)
  %v307 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v170, <16 x float> %v305, <16 x float> %v295)
  %v308 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v206, <16 x float> %v305, <16 x float> %v296)
  %v309 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v242, <16 x float> %v305, <16 x float> %v297)
  %v310 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v278, <16 x float> %v305, <16 x float> %v298)
  %v311 = getelementptr i8, ptr %v73, i64 116
  %v312 = load float, ptr %v311, align 1
  %v313 = insertelement <1 x float> poison, float %v312, i32 0
  %v314 = shufflevector <1 x float> %v313, <1 x float> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v315 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v314, <16 x float> %v305, <16 x float> %v303)
  store <16 x float> %v306, ptr %v50
  store <16 x float> %v307, ptr %v51
  store <16 x float> %v308, ptr %v52
  store <16 x float> %v309, ptr %v53
  store <16 x float> %v310, ptr %v54
  store <16 x float> %v315, ptr %v55
  %v316 = add nsw i64 %v59, 1
  store i64 %v316, ptr %v56
  br label %b57
b58:
  %v317 = load <16 x float>, ptr %v50
  %v318 = load <16 x float>, ptr %v51
  %v319 = load <16 x float>, ptr %v52
  %v320 = load <16 x float>, ptr %v53
  %v321 = load <16 x float>, ptr %v54
  %v322 = load <16 x float>, ptr %v55
  %v323 = getelementptr i8, ptr %v12, i64 %v75
  %v324 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v323, i32 1, <16 x i1> %v49, <16 x float> zeroinitializer)
  %v325 = fadd <16 x float> %v317, %v324
  %v326 = fcmp ogt <16 x float> splat (float 0x0000000000000000), %v325
  %v327 = select <16 x i1> %v326, <16 x float> splat (float 0x0000000000000000), <16 x float> %v325
  %v328 = fadd <16 x float> %v318, %v324
  %v329 = fcmp ogt <16 x float> splat (float 0x0000000000000000), %v328
  %v330 = select <16 x i1> %v329, <16 x float> splat (float 0x0000000000000000), <16 x float> %v328
  %v331 = fadd <16 x float> %v319, %v324
  %v332 = fcmp ogt <16 x float> splat (float 0x0000000000000000), %v331
  %v333 = select <16 x i1> %v332, <16 x float> splat (float 0x0000000000000000), <16 x float> %v331
  %v334 = fadd <16 x float> %v320, %v324
  %v335 = fcmp ogt <16 x float> splat (float 0x0000000000000000), %v334
  %v336 = select <16 x i1> %v335, <16 x float> splat (float 0x0000000000000000), <16 x float> %v334
  %v337 = fadd <16 x float> %v321, %v324
  %v338 = fcmp ogt <16 x float> splat (float 0x0000000000000000), %v337
  %v339 = select <16 x i1> %v338, <16 x float> splat (float 0x0000000000000000), <16 x float> %v337
  %v340 = fadd <16 x float> %v322, %v324
  %v341 = fcmp ogt <16 x float> splat (float 0x0000000000000000), %v340
  %v342 = select <16 x i1> %v341, <16 x float> splat (float 0x0000000000000000), <16 x float> %v340
  %v345 = getelementptr i8, ptr %v344, i64 %v75
  call void @llvm.masked.store.v16f32.p0(<16 x float> %v327, ptr %v345, i32 1, <16 x i1> %v49)
  %v346 = getelementptr i8, ptr %v345, i64 24
  call void @llvm.masked.store.v16f32.p0(<16 x float> %v330, ptr %v346, i32 1, <16 x i1> %v49)
  %v347 = getelementptr i8, ptr %v345, i64 48
  call void @llvm.masked.store.v16f32.p0(<16 x float> %v333, ptr %v347, i32 1, <16 x i1> %v49)
  %v348 = getelementptr i8, ptr %v345, i64 72
  call void @llvm.masked.store.v16f32.p0(<16 x float> %v336, ptr %v348, i32 1, <16 x i1> %v49)
  %v349 = getelementptr i8, ptr %v345, i64 96
  call void @llvm.masked.store.v16f32.p0(<16 x float> %v339, ptr %v349, i32 1, <16 x i1> %v49)
  %v350 = getelementptr i8, ptr %v345, i64 120
  call void @llvm.masked.store.v16f32.p0(<16 x float> %v342, ptr %v350, i32 1, <16 x i1> %v49)
  %v351 = add nsw i64 %v38, 1
  store i64 %v351, ptr %v35
  br label %b36
b37:
  %v352 = add nsw i64 %v32, 1
  store i64 %v352, ptr %v29
  br label %b30
b31:
  store i64 0, ptr %v353
  %v375 = mul i64 %v24, 216
  %v376 = getelementptr i8, ptr %v16, i64 %v375
  br label %b354
b354:
  %v356 = load i64, ptr %v353
  %v357 = icmp sge i64 %v356, 6
  br i1 %v357, label %b355, label %b358
b358:
  %v359 = mul i64 %v356, -1
  %v360 = add i64 %v359, 6
  %v361 = call i64 @llvm.smin.i64(i64 %v360, i64 16)
  %v362 = trunc i64 %v361 to i32
  %v363 = insertelement <1 x i32> poison, i32 %v362, i32 0
  %v364 = shufflevector <1 x i32> %v363, <1 x i32> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v365 = icmp slt <16 x i32> %v42, %v364
  %v366 = mul i64 %v356, 4
  %v367 = getelementptr i8, ptr %v28, i64 %v366
  %v368 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v367, i32 1, <16 x i1> %v365, <16 x float> zeroinitializer)
  %v369 = getelementptr i8, ptr %v367, i64 24
  %v370 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v369, i32 1, <16 x i1> %v365, <16 x float> zeroinitializer)
  %v371 = getelementptr i8, ptr %v367, i64 144
  %v372 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v371, i32 1, <16 x i1> %v365, <16 x float> zeroinitializer)
  %v373 = getelementptr i8, ptr %v367, i64 168
  %v374 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v373, i32 1, <16 x i1> %v365, <16 x float> zeroinitializer)
  %v377 = getelementptr i8, ptr %v376, i64 %v366
  %v378 = fcmp une <16 x float> %v374, %v374
  %v379 = fcmp ogt <16 x float> %v374, %v372
  %v380 = select <16 x i1> %v379, <16 x float> %v374, <16 x float> %v372
  %v381 = select <16 x i1> %v378, <16 x float> %v374, <16 x float> %v380
  %v382 = fcmp une <16 x float> %v381, %v381
  %v383 = fcmp une <16 x float> %v370, %v370
  %v384 = fcmp ogt <16 x float> %v370, %v368
  %v385 = select <16 x i1> %v384, <16 x float> %v370, <16 x float> %v368
  %v386 = select <16 x i1> %v383, <16 x float> %v370, <16 x float> %v385
  %v387 = fcmp ogt <16 x float> %v381, %v386
  %v388 = select <16 x i1> %v387, <16 x float> %v381, <16 x float> %v386
  %v389 = select <16 x i1> %v382, <16 x float> %v381, <16 x float> %v388
  call void @llvm.masked.store.v16f32.p0(<16 x float> %v389, ptr %v377, i32 1, <16 x i1> %v365)
  %v390 = getelementptr i8, ptr %v367, i64 48
  %v391 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v390, i32 1, <16 x i1> %v365, <16 x float> zeroinitializer)
  %v392 = getelementptr i8, ptr %v367, i64 72
  %v393 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v392, i32 1, <16 x i1> %v365, <16 x float> zeroinitializer)
  %v394 = getelementptr i8, ptr %v367, i64 192
  %v395 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v394, i32 1, <16 x i1> %v365, <16 x float> zeroinitializer)
  %v396 = getelementptr i8, ptr %v367, i64 216
  %v397 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v396, i32 1, <16 x i1> %v365, <16 x float> zeroinitializer)
  %v398 = getelementptr i8, ptr %v377, i64 24
  %v399 = fcmp une <16 x float> %v397, %v397
  %v400 = fcmp ogt <16 x float> %v397, %v395
  %v401 = select <16 x i1> %v400, <16 x float> %v397, <16 x float> %v395
  %v402 = select <16 x i1> %v399, <16 x float> %v397, <16 x float> %v401
  %v403 = fcmp une <16 x float> %v402, %v402
  %v404 = fcmp une <16 x float> %v393, %v393
  %v405 = fcmp ogt <16 x float> %v393, %v391
  %v406 = select <16 x i1> %v405, <16 x float> %v393, <16 x float> %v391
  %v407 = select <16 x i1> %v404, <16 x float> %v393, <16 x float> %v406
  %v408 = fcmp ogt <16 x float> %v402, %v407
  %v409 = select <16 x i1> %v408, <16 x float> %v402, <16 x float> %v407
  %v410 = select <16 x i1> %v403, <16 x float> %v402, <16 x float> %v409
  call void @llvm.masked.store.v16f32.p0(<16 x float> %v410, ptr %v398, i32 1, <16 x i1> %v365)
  %v411 = getelementptr i8, ptr %v367, i64 96
  %v412 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v411, i32 1, <16 x i1> %v365, <16 x float> zeroinitializer)
  %v413 = getelementptr i8, ptr %v367, i64 120
  %v414 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v413, i32 1, <16 x i1> %v365, <16 x float> zeroinitializer)
  %v415 = getelementptr i8, ptr %v367, i64 240
  %v416 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v415, i32 1, <16 x i1> %v365, <16 x float> zeroinitializer)
  %v417 = getelementptr i8, ptr %v367, i64 264
  %v418 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v417, i32 1, <16 x i1> %v365, <16 x float> zeroinitializer)
  %v419 = getelementptr i8, ptr %v377, i64 48
  %v420 = fcmp une <16 x float> %v418, %v418
  %v421 = fcmp ogt <16 x float> %v418, %v416
  %v422 = select <16 x i1> %v421, <16 x float> %v418, <16 x float> %v416
  %v423 = select <16 x i1> %v420, <16 x float> %v418, <16 x float> %v422
  %v424 = fcmp une <16 x float> %v423, %v423
  %v425 = fcmp une <16 x float> %v414, %v414
  %v426 = fcmp ogt <16 x float> %v414, %v412
  %v427 = select <16 x i1> %v426, <16 x float> %v414, <16 x float> %v412
  %v428 = select <16 x i1> %v425, <16 x float> %v414, <16 x float> %v427
  %v429 = fcmp ogt <16 x float> %v423, %v428
  %v430 = select <16 x i1> %v429, <16 x float> %v423, <16 x float> %v428
  %v431 = select <16 x i1> %v424, <16 x float> %v423, <16 x float> %v430
  call void @llvm.masked.store.v16f32.p0(<16 x float> %v431, ptr %v419, i32 1, <16 x i1> %v365)
  %v432 = getelementptr i8, ptr %v367, i64 288
  %v433 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v432, i32 1, <16 x i1> %v365, <16 x float> zeroinitializer)
  %v434 = getelementptr i8, ptr %v367, i64 312
  %v435 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v434, i32 1, <16 x i1> %v365, <16 x float> zeroinitializer)
  %v436 = getelementptr i8, ptr %v367, i64 432
  %v437 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v436, i32 1, <16 x i1> %v365, <16 x float> zeroinitializer)
  %v438 = getelementptr i8, ptr %v367, i64 456
  %v439 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v438, i32 1, <16 x i1> %v365, <16 x float> zeroinitializer)
  %v440 = getelementptr i8, ptr %v377, i64 72
  %v441 = fcmp une <16 x float> %v439, %v439
  %v442 = fcmp ogt <16 x float> %v439, %v437
  %v443 = select <16 x i1> %v442, <16 x float> %v439, <16 x float> %v437
  %v444 = select <16 x i1> %v441, <16 x float> %v439, <16 x float> %v443
  %v445 = fcmp une <16 x float> %v444, %v444
  %v446 = fcmp une <16 x float> %v435, %v435
  %v447 = fcmp ogt <16 x float> %v435, %v433
  %v448 = select <16 x i1> %v447, <16 x float> %v435, <16 x float> %v433
  %v449 = select <16 x i1> %v446, <16 x float> %v435, <16 x float> %v448
  %v450 = fcmp ogt <16 x float> %v444, %v449
  %v451 = select <16 x i1> %v450, <16 x float> %v444, <16 x float> %v449
  %v452 = select <16 x i1> %v445, <16 x float> %v444, <16 x float> %v451
  call void @llvm.masked.store.v16f32.p0(<16 x float> %v452, ptr %v440, i32 1, <16 x i1> %v365)
  %v453 = getelementptr i8, ptr %v367, i64 336
  %v454 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v453, i32 1, <16 x i1> %v365, <16 x float> zeroinitializer)
  %v455 = getelementptr i8, ptr %v367, i64 360
  %v456 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v455, i32 1, <16 x i1> %v365, <16 x float> zeroinitializer)
  %v457 = getelementptr i8, ptr %v367, i64 480
  %v458 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v457, i32 1, <16 x i1> %v365, <16 x float> zeroinitializer)
  %v459 = getelementptr i8, ptr %v367, i64 504
  %v460 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v459, i32 1, <16 x i1> %v365, <16 x float> zeroinitializer)
  %v461 = getelementptr i8, ptr %v377, i64 96
  %v462 = fcmp une <16 x float> %v460, %v460
  %v463 = fcmp ogt <16 x float> %v460, %v458
  %v464 = select <16 x i1> %v463, <16 x float> %v460, <16 x float> %v458
  %v465 = select <16 x i1> %v462, <16 x float> %v460, <16 x float> %v464
  %v466 = fcmp une <16 x float> %v465, %v465
  %v467 = fcmp une <16 x float> %v456, %v456
  %v468 = fcmp ogt <16 x float> %v456, %v454
  %v469 = select <16 x i1> %v468, <16 x float> %v456, <16 x float> %v454
  %v470 = select <16 x i1> %v467, <16 x float> %v456, <16 x float> %v469
  %v471 = fcmp ogt <16 x float> %v465, %v470
  %v472 = select <16 x i1> %v471, <16 x float> %v465, <16 x float> %v470
  %v473 = select <16 x i1> %v466, <16 x float> %v465, <16 x float> %v472
  call void @llvm.masked.store.v16f32.p0(<16 x float> %v473, ptr %v461, i32 1, <16 x i1> %v365)
  %v474 = getelementptr i8, ptr %v367, i64 384
  %v475 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v474, i32 1, <16 x i1> %v365, <16 x float> zeroinitializer)
  %v476 = getelementptr i8, ptr %v367, i64 408
  %v477 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v476, i32 1, <16 x i1> %v365, <16 x float> zeroinitializer)
  %v478 = getelementptr i8, ptr %v367, i64 528
  %v479 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v478, i32 1, <16 x i1> %v365, <16 x float> zeroinitializer)
  %v480 = getelementptr i8, ptr %v367, i64 552
  %v481 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v480, i32 1, <16 x i1> %v365, <16 x float> zeroinitializer)
  %v482 = getelementptr i8, ptr %v377, i64 120
  %v483 = fcmp une <16 x float> %v481, %v481
  %v484 = fcmp ogt <16 x float> %v481, %v479
  %v485 = select <16 x i1> %v484, <16 x float> %v481, <16 x float> %v479
  %v486 = select <16 x i1> %v483, <16 x float> %v481, <16 x float> %v485
  %v487 = fcmp une <16 x float> %v486, %v486
  %v488 = fcmp une <16 x float> %v477, %v477
  %v489 = fcmp ogt <16 x float> %v477, %v475
  %v490 = select <16 x i1> %v489, <16 x float> %v477, <16 x float> %v475
  %v491 = select <16 x i1> %v488, <16 x float> %v477, <16 x float> %v490
  %v492 = fcmp ogt <16 x float> %v486, %v491
  %v493 = select <16 x i1> %v492, <16 x float> %v486, <16 x float> %v491
  %v494 = select <16 x i1> %v487, <16 x float> %v486, <16 x float> %v493
  call void @llvm.masked.store.v16f32.p0(<16 x float> %v494, ptr %v482, i32 1, <16 x i1> %v365)
  %v495 = getelementptr i8, ptr %v367, i64 576
  %v496 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v495, i32 1, <16 x i1> %v365, <16 x float> zeroinitializer)
  %v497 = getelementptr i8, ptr %v367, i64 600
  %v498 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v497, i32 1, <16 x i1> %v365, <16 x float> zeroinitializer)
  %v499 = getelementptr i8, ptr %v367, i64 720
  %v500 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v499, i32 1, <16 x i1> %v365, <16 x float> zeroinitializer)
  %v501 = getelementptr i8, ptr %v367, i64 744
  %v502 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v501, i32 1, <16 x i1> %v365, <16 x float> zeroinitializer)
  %v503 = getelementptr i8, ptr %v377, i64 144
  %v504 = fcmp une <16 x float> %v502, %v502
  %v505 = fcmp ogt <16 x float> %v502, %v500
  %v506 = select <16 x i1> %v505, <16 x float> %v502, <16 x float> %v500
  %v507 = select <16 x i1> %v504, <16 x float> %v502, <16 x float> %v506
  %v508 = fcmp une <16 x float> %v507, %v507
  %v509 = fcmp une <16 x float> %v498, %v498
  %v510 = fcmp ogt <16 x float> %v498, %v496
  %v511 = select <16 x i1> %v510, <16 x float> %v498, <16 x float> %v496
  %v512 = select <16 x i1> %v509, <16 x float> %v498, <16 x float> %v511
  %v513 = fcmp ogt <16 x float> %v507, %v512
  %v514 = select <16 x i1> %v513, <16 x float> %v507, <16 x float> %v512
  %v515 = select <16 x i1> %v508, <16 x float> %v507, <16 x float> %v514
  call void @llvm.masked.store.v16f32.p0(<16 x float> %v515, ptr %v503, i32 1, <16 x i1> %v365)
  %v516 = getelementptr i8, ptr %v367, i64 624
  %v517 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v516, i32 1, <16 x i1> %v365, <16 x float> zeroinitializer)
  %v518 = getelementptr i8, ptr %v367, i64 648
  %v519 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v518, i32 1, <16 x i1> %v365, <16 x float> zeroinitializer)
  %v520 = getelementptr i8, ptr %v367, i64 768
  %v521 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v520, i32 1, <16 x i1> %v365, <16 x float> zeroinitializer)
  %v522 = getelementptr i8, ptr %v367, i64 792
  %v523 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v522, i32 1, <16 x i1> %v365, <16 x float> zeroinitializer)
  %v524 = getelementptr i8, ptr %v377, i64 168
  %v525 = fcmp une <16 x float> %v523, %v523
  %v526 = fcmp ogt <16 x float> %v523, %v521
  %v527 = select <16 x i1> %v526, <16 x float> %v523, <16 x float> %v521
  %v528 = select <16 x i1> %v525, <16 x float> %v523, <16 x float> %v527
  %v529 = fcmp une <16 x float> %v528, %v528
  %v530 = fcmp une <16 x float> %v519, %v519
  %v531 = fcmp ogt <16 x float> %v519, %v517
  %v532 = select <16 x i1> %v531, <16 x float> %v519, <16 x float> %v517
  %v533 = select <16 x i1> %v530, <16 x float> %v519, <16 x float> %v532
  %v534 = fcmp ogt <16 x float> %v528, %v533
  %v535 = select <16 x i1> %v534, <16 x float> %v528, <16 x float> %v533
  %v536 = select <16 x i1> %v529, <16 x float> %v528, <16 x float> %v535
  call void @llvm.masked.store.v16f32.p0(<16 x float> %v536, ptr %v524, i32 1, <16 x i1> %v365)
  %v537 = getelementptr i8, ptr %v367, i64 672
  %v538 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v537, i32 1, <16 x i1> %v365, <16 x float> zeroinitializer)
  %v539 = getelementptr i8, ptr %v367, i64 696
  %v540 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v539, i32 1, <16 x i1> %v365, <16 x float> zeroinitializer)
  %v541 = getelementptr i8, ptr %v367, i64 816
  %v542 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v541, i32 1, <16 x i1> %v365, <16 x float> zeroinitializer)
  %v543 = getelementptr i8, ptr %v367, i64 840
  %v544 = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %v543, i32 1, <16 x i1> %v365, <16 x float> zeroinitializer)
  %v545 = getelementptr i8, ptr %v377, i64 192
  %v546 = fcmp une <16 x float> %v544, %v544
  %v547 = fcmp ogt <16 x float> %v544, %v542
  %v548 = select <16 x i1> %v547, <16 x float> %v544, <16 x float> %v542
  %v549 = select <16 x i1> %v546, <16 x float> %v544, <16 x float> %v548
  %v550 = fcmp une <16 x float> %v549, %v549
  %v551 = fcmp une <16 x float> %v540, %v540
  %v552 = fcmp ogt <16 x float> %v540, %v538
  %v553 = select <16 x i1> %v552, <16 x float> %v540, <16 x float> %v538
  %v554 = select <16 x i1> %v551, <16 x float> %v540, <16 x float> %v553
  %v555 = fcmp ogt <16 x float> %v549, %v554
  %v556 = select <16 x i1> %v555, <16 x float> %v549, <16 x float> %v554
  %v557 = select <16 x i1> %v550, <16 x float> %v549, <16 x float> %v556
  call void @llvm.masked.store.v16f32.p0(<16 x float> %v557, ptr %v545, i32 1, <16 x i1> %v365)
  %v558 = add nsw i64 %v356, 16
  store i64 %v558, ptr %v353
  br label %b354
b355:
  %v559 = add nsw i64 %v24, 1
  store i64 %v559, ptr %v21
  br label %b22
b23:
  br label %b2
b2:
  %v560 = load i64, ptr %v0
  ret i64 %v560
b561:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
