declare i64 @llvm.smin.i64(i64, i64)
declare i64 @llvm.cttz.i64(i64, i1)
declare void @llvm.masked.store.v8f64.p0(<8 x double>, ptr, i32, <8 x i1>)
declare i64 @thalweg_poll(i64)
declare <8 x double> @llvm.masked.load.v8f64.p0(ptr, i32, <8 x i1>, <8 x double>)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v74 = alloca i1
  %v95 = alloca [4608 x i8], align 64
  %v96 = alloca [3168 x i8], align 64
  %v97 = alloca [8448 x i8], align 64
  %v98 = alloca i64
  %v104 = alloca i64
  %v167 = alloca i64
  %v173 = alloca i64
  %v185 = alloca i64
  %v204 = alloca <8 x double>
  %v213 = alloca i64
  %v248 = alloca i64
  %v268 = alloca i64
  %v292 = alloca i64
  %v298 = alloca i64
  %v313 = alloca i64
  %v342 = alloca i64
  %v348 = alloca i64
  %v361 = alloca <8 x double>
  %v362 = alloca <8 x double>
  %v363 = alloca <8 x double>
  %v364 = alloca <8 x double>
  %v365 = alloca <8 x double>
  %v366 = alloca <8 x double>
  %v367 = alloca <8 x double>
  %v368 = alloca <8 x double>
  %v369 = alloca <8 x double>
  %v370 = alloca <8 x double>
  %v371 = alloca <8 x double>
  %v372 = alloca <8 x double>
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
  %v430 = alloca i64
  %v582 = alloca i64
  %v614 = alloca i64
  %v633 = alloca i64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = getelementptr i8, ptr %v3, i64 80
  %v5 = load double, ptr %v4
  %v6 = getelementptr i8, ptr %v3, i64 96
  %v7 = load i64, ptr %v6
  %v8 = inttoptr i64 %v7 to ptr
  %v9 = getelementptr i8, ptr %v3, i64 88
  %v10 = load i64, ptr %v9
  %v11 = add i64 %a0, 88
  %v12 = inttoptr i64 %v11 to ptr
  %v13 = getelementptr i8, ptr %v12, i64 16
  %v14 = load i64, ptr %v13
  %v15 = getelementptr i8, ptr %v12, i64 24
  %v16 = load i64, ptr %v15
  %v17 = inttoptr i64 %v14 to ptr
  %v18 = load i64, ptr %v17
  %v19 = inttoptr i64 %v16 to ptr
  %v20 = load i64, ptr %v19
  %v21 = getelementptr i8, ptr %v17, i64 8
  %v22 = load i64, ptr %v21
  %v23 = getelementptr i8, ptr %v19, i64 8
  %v24 = load i64, ptr %v23
  %v25 = getelementptr i8, ptr %v3, i64 120
  %v26 = load double, ptr %v25
  %v27 = getelementptr i8, ptr %v3, i64 136
  %v28 = load i64, ptr %v27
  %v29 = inttoptr i64 %v28 to ptr
  %v30 = getelementptr i8, ptr %v3, i64 128
  %v31 = load i64, ptr %v30
  %v32 = add i64 %a0, 128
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
  %v46 = icmp eq i64 %v18, 22
  %v47 = and i1 true, %v46
  %v48 = icmp eq i64 %v20, 144
  %v49 = icmp slt i64 22, 2
  %v50 = or i1 %v48, %v49
  %v51 = icmp eq i64 396, 0
  %v52 = or i1 %v50, %v51
  %v53 = and i1 %v47, %v52
  %v54 = icmp eq i64 %v22, 18
  %v55 = and i1 %v53, %v54
  %v56 = icmp eq i64 %v24, 8
  %v57 = icmp slt i64 18, 2
  %v58 = or i1 %v56, %v57
  %v59 = or i1 %v58, %v51
  %v60 = and i1 %v55, %v59
  %v61 = icmp eq i64 %v39, 22
  %v62 = and i1 %v60, %v61
  %v63 = icmp eq i64 %v41, 176
  %v64 = or i1 %v63, %v49
  %v65 = icmp eq i64 484, 0
  %v66 = or i1 %v64, %v65
  %v67 = and i1 %v62, %v66
  %v68 = icmp eq i64 %v43, 22
  %v69 = and i1 %v67, %v68
  %v70 = icmp eq i64 %v45, 8
  %v71 = or i1 %v70, %v49
  %v72 = or i1 %v71, %v65
  %v73 = and i1 %v69, %v72
  store i1 %v73, ptr %v74
  %v75 = getelementptr i8, ptr %v12, i64 8
  %v76 = load i64, ptr %v75
  %v77 = add i64 %v76, 0
  %v78 = add i64 %v76, 3168
  %v79 = getelementptr i8, ptr %v33, i64 8
  %v80 = load i64, ptr %v79
  %v81 = add i64 %v80, 0
  %v82 = add i64 %v80, 3872
  %v83 = icmp sle i64 %v78, %v81
  %v84 = icmp sle i64 %v82, %v77
  %v85 = or i1 %v83, %v84
  %v86 = or i1 %v51, %v65
  %v87 = or i1 %v85, %v86
  %v88 = load i1, ptr %v74
  %v89 = and i1 %v88, %v87
  store i1 %v89, ptr %v74
  %v90 = load i1, ptr %v74
  %v91 = xor i1 %v90, -1
  br i1 %v91, label %b92, label %b93, !prof !0
b92:
  ret i64 -1
b94:
  br label %b93
b93:
  store i64 0, ptr %v98
  br label %b99
b99:
  %v101 = load i64, ptr %v98
  %v102 = icmp sge i64 %v101, 18
  br i1 %v102, label %b100, label %b103
b103:
  store i64 0, ptr %v104
  %v110 = mul i64 %v101, 8
  %v112 = getelementptr i8, ptr %v8, i64 %v110
  %v161 = mul i64 %v101, 128
  %v163 = getelementptr i8, ptr %v95, i64 %v161
  br label %b105
b105:
  %v107 = load i64, ptr %v104
  %v108 = icmp sge i64 %v107, 1
  br i1 %v108, label %b106, label %b109
b109:
  %v111 = mul i64 %v107, 2304
  %v113 = getelementptr i8, ptr %v112, i64 %v111
  %v114 = getelementptr i8, ptr %v113, i64 144
  %v115 = getelementptr i8, ptr %v113, i64 288
  %v116 = getelementptr i8, ptr %v113, i64 432
  %v117 = getelementptr i8, ptr %v113, i64 576
  %v118 = getelementptr i8, ptr %v113, i64 720
  %v119 = getelementptr i8, ptr %v113, i64 864
  %v120 = getelementptr i8, ptr %v113, i64 1008
  %v121 = getelementptr i8, ptr %v113, i64 1152
  %v122 = getelementptr i8, ptr %v113, i64 1296
  %v123 = getelementptr i8, ptr %v113, i64 1440
  %v124 = getelementptr i8, ptr %v113, i64 1584
  %v125 = getelementptr i8, ptr %v113, i64 1728
  %v126 = getelementptr i8, ptr %v113, i64 1872
  %v127 = getelementptr i8, ptr %v113, i64 2016
  %v128 = getelementptr i8, ptr %v113, i64 2160
  %v129 = load double, ptr %v113, align 1
  %v130 = load double, ptr %v114, align 1
  %v131 = load double, ptr %v115, align 1
  %v132 = load double, ptr %v116, align 1
  %v133 = load double, ptr %v117, align 1
  %v134 = load double, ptr %v118, align 1
  %v135 = load double, ptr %v119, align 1
  %v136 = load double, ptr %v120, align 1
  %v137 = load double, ptr %v121, align 1
  %v138 = load double, ptr %v122, align 1
  %v139 = load double, ptr %v123, align 1
  %v140 = load double, ptr %v124, align 1
  %v141 = load double, ptr %v125, align 1
  %v142 = load double, ptr %v126, align 1
  %v143 = load double, ptr %v127, align 1
  %v144 = load double, ptr %v128, align 1
  %v145 = insertelement <16 x double> poison, double %v129, i32 0
  %v146 = insertelement <16 x double> %v145, double %v130, i32 1
  %v147 = insertelement <16 x double> %v146, double %v131, i32 2
  %v148 = insertelement <16 x double> %v147, double %v132, i32 3
  %v149 = insertelement <16 x double> %v148, double %v133, i32 4
  %v150 = insertelement <16 x double> %v149, double %v134, i32 5
  %v151 = insertelement <16 x double> %v150, double %v135, i32 6
  %v152 = insertelement <16 x double> %v151, double %v136, i32 7
  %v153 = insertelement <16 x double> %v152, double %v137, i32 8
  %v154 = insertelement <16 x double> %v153, double %v138, i32 9
  %v155 = insertelement <16 x double> %v154, double %v139, i32 10
  %v156 = insertelement <16 x double> %v155, double %v140, i32 11
  %v157 = insertelement <16 x double> %v156, double %v141, i32 12
  %v158 = insertelement <16 x double> %v157, double %v142, i32 13
  %v159 = insertelement <16 x double> %v158, double %v143, i32 14
  %v160 = insertelement <16 x double> %v159, double %v144, i32 15
  %v162 = mul i64 %v107, 128
  %v164 = getelementptr i8, ptr %v163, i64 %v162
  store <16 x double> %v160, ptr %v164, align 1
  %v165 = add nsw i64 %v107, 1
  store i64 %v165, ptr %v104
  br label %b105
b106:
  %v166 = add nsw i64 %v101, 1
  store i64 %v166, ptr %v98
  br label %b99
b100:
  store i64 0, ptr %v167
  %v191 = trunc <8 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7> to <8 x i32>
  br label %b168
b168:
  %v170 = load i64, ptr %v167
  %v171 = icmp sge i64 %v170, 18
  br i1 %v171, label %b169, label %b172
b172:
  store i64 0, ptr %v173
  %v179 = mul i64 %v170, 128
  %v181 = getelementptr i8, ptr %v95, i64 %v179
  br label %b174
b174:
  %v176 = load i64, ptr %v173
  %v177 = icmp sge i64 %v176, 1
  br i1 %v177, label %b175, label %b178
b178:
  %v180 = mul i64 %v176, 128
  %v182 = getelementptr i8, ptr %v181, i64 %v180
  %v183 = getelementptr i8, ptr %v182, i64 2304
  store <16 x double> splat (double 0x0000000000000000), ptr %v183, align 1
  %v184 = add nsw i64 %v176, 1
  store i64 %v184, ptr %v173
  br label %b174
b175:
  store i64 0, ptr %v185
  %v199 = mul i64 %v170, 8
  %v201 = getelementptr i8, ptr %v8, i64 %v199
  br label %b186
b186:
  %v188 = load i64, ptr %v185
  %v189 = icmp sge i64 %v188, 6
  br i1 %v189, label %b187, label %b190
b190:
  %v192 = mul i64 %v188, -1
  %v193 = add i64 %v192, 6
  %v194 = call i64 @llvm.smin.i64(i64 %v193, i64 8)
  %v195 = trunc i64 %v194 to i32
  %v196 = insertelement <1 x i32> poison, i32 %v195, i32 0
  %v197 = shufflevector <1 x i32> %v196, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v198 = icmp slt <8 x i32> %v191, %v197
  %v200 = mul i64 %v188, 144
  %v202 = getelementptr i8, ptr %v201, i64 %v200
  %v203 = getelementptr i8, ptr %v202, i64 2304
  store <8 x double> zeroinitializer, ptr %v204
  %v205 = bitcast <8 x i1> %v198 to i8
  %v206 = zext i8 %v205 to i64
  call void @copy_lanes_i64(ptr %v204, i64 8, ptr %v203, i64 144, i64 %v206)
  %v207 = load <8 x double>, ptr %v204
  %v208 = mul i64 %v188, 8
  %v209 = getelementptr i8, ptr %v181, i64 %v208
  %v210 = getelementptr i8, ptr %v209, i64 2304
  call void @llvm.masked.store.v8f64.p0(<8 x double> %v207, ptr %v210, i32 1, <8 x i1> %v198)
  %v211 = add nsw i64 %v188, 8
  store i64 %v211, ptr %v185
  br label %b186
b187:
  %v212 = add nsw i64 %v170, 1
  store i64 %v212, ptr %v167
  br label %b168
b169:
  store i64 0, ptr %v213
  %v239 = insertelement <1 x double> poison, double %v26, i32 0
  %v240 = shufflevector <1 x double> %v239, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b214
b214:
  %v216 = load i64, ptr %v213
  %v217 = icmp sge i64 %v216, 22
  br i1 %v217, label %b215, label %b218
b218:
  %v219 = load i64, ptr %v1
  %v220 = sub i64 %v219, 31
  store i64 %v220, ptr %v1
  %v221 = load i64, ptr %v1
  %v222 = icmp slt i64 %v221, 0
  br i1 %v222, label %b223, label %b224, !prof !0
b223:
  store i64 524288, ptr %v1
  %v225 = call i64 @thalweg_poll(i64 %a0)
  %v226 = icmp slt i64 %v225, 0
  br i1 %v226, label %b227, label %b228
b227:
  store i64 %v225, ptr %v0
  br label %b2
b229:
  br label %b228
b228:
  br label %b224
b224:
  %v231 = add i64 %v216, 1
  %v232 = icmp sle i64 8, %v231
  br i1 %v232, label %b233, label %b234
b233:
  %v235 = mul i64 %v216, 184
  %v236 = getelementptr i8, ptr %v29, i64 %v235
  %v237 = getelementptr i8, ptr %v236, i64 -56
  %v238 = load <8 x double>, ptr %v237, align 1
  %v241 = fmul <8 x double> %v238, %v240
  %v242 = ashr i64 %v216, 3
  %v243 = mul i64 %v242, 8
  %v244 = sub i64 %v216, %v243
  %v245 = icmp sge i64 %v244, 7
  %v246 = zext i1 %v245 to i64
  %v247 = add i64 %v242, %v246
  store i64 0, ptr %v248
  %v254 = mul i64 %v216, 176
  %v256 = getelementptr i8, ptr %v29, i64 %v254
  %v260 = mul i64 %v216, 384
  %v261 = getelementptr i8, ptr %v97, i64 %v260
  br label %b249
b249:
  %v251 = load i64, ptr %v248
  %v252 = icmp sge i64 %v251, %v247
  br i1 %v252, label %b250, label %b253
b253:
  %v255 = mul i64 %v251, 64
  %v257 = getelementptr i8, ptr %v256, i64 %v255
  %v258 = load <8 x double>, ptr %v257, align 1
  %v259 = fmul <8 x double> %v258, %v240
  %v262 = getelementptr i8, ptr %v261, i64 %v255
  store <8 x double> %v259, ptr %v262, align 1
  %v263 = add nsw i64 %v251, 1
  store i64 %v263, ptr %v248
  br label %b249
b250:
  %v264 = mul i64 %v216, 392
  %v265 = getelementptr i8, ptr %v97, i64 %v264
  %v266 = getelementptr i8, ptr %v265, i64 -56
  store <8 x double> %v241, ptr %v266, align 1
  br label %b230
b267:
  br label %b234
b234:
  store i64 0, ptr %v268
  %v281 = mul i64 %v216, 176
  %v283 = getelementptr i8, ptr %v29, i64 %v281
  %v287 = mul i64 %v216, 384
  %v288 = getelementptr i8, ptr %v97, i64 %v287
  br label %b269
b269:
  %v271 = load i64, ptr %v268
  %v272 = icmp sge i64 %v271, %v231
  br i1 %v272, label %b270, label %b273
b273:
  %v274 = mul i64 %v271, -1
  %v275 = add i64 %v231, %v274
  %v276 = call i64 @llvm.smin.i64(i64 %v275, i64 8)
  %v277 = trunc i64 %v276 to i32
  %v278 = insertelement <1 x i32> poison, i32 %v277, i32 0
  %v279 = shufflevector <1 x i32> %v278, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v280 = icmp slt <8 x i32> %v191, %v279
  %v282 = mul i64 %v271, 8
  %v284 = getelementptr i8, ptr %v283, i64 %v282
  %v285 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v284, i32 1, <8 x i1> %v280, <8 x double> zeroinitializer)
  %v286 = fmul <8 x double> %v285, %v240
  %v289 = getelementptr i8, ptr %v288, i64 %v282
  call void @llvm.masked.store.v8f64.p0(<8 x double> %v286, ptr %v289, i32 1, <8 x i1> %v280)
  %v290 = add nsw i64 %v271, 8
  store i64 %v290, ptr %v268
  br label %b269
b270:
  br label %b230
b230:
  %v291 = add nsw i64 %v216, 1
  store i64 %v291, ptr %v213
  br label %b214
b215:
  store i64 0, ptr %v292
  %v310 = insertelement <1 x double> poison, double %v5, i32 0
  %v311 = shufflevector <1 x double> %v310, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v325 = shufflevector <1 x double> %v310, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b293
b293:
  %v295 = load i64, ptr %v292
  %v296 = icmp sge i64 %v295, 2
  br i1 %v296, label %b294, label %b297
b297:
  store i64 0, ptr %v298
  %v304 = mul i64 %v295, 1584
  %v306 = getelementptr i8, ptr %v8, i64 %v304
  %v322 = getelementptr i8, ptr %v96, i64 %v304
  br label %b299
b299:
  %v301 = load i64, ptr %v298
  %v302 = icmp sge i64 %v301, 11
  br i1 %v302, label %b300, label %b303
b303:
  %v305 = mul i64 %v301, 144
  %v307 = getelementptr i8, ptr %v306, i64 %v305
  %v308 = getelementptr i8, ptr %v307, i64 80
  %v309 = load <8 x double>, ptr %v308, align 1
  %v312 = fmul <8 x double> %v311, %v309
  store i64 0, ptr %v313
  %v323 = getelementptr i8, ptr %v322, i64 %v305
  br label %b314
b314:
  %v316 = load i64, ptr %v313
  %v317 = icmp sge i64 %v316, 1
  br i1 %v317, label %b315, label %b318
b318:
  %v319 = mul i64 %v316, 128
  %v320 = getelementptr i8, ptr %v307, i64 %v319
  %v321 = load <16 x double>, ptr %v320, align 1
  %v324 = getelementptr i8, ptr %v323, i64 %v319
  %v326 = fmul <16 x double> %v325, %v321
  store <16 x double> %v326, ptr %v324, align 1
  %v327 = add nsw i64 %v316, 1
  store i64 %v327, ptr %v313
  br label %b314
b315:
  %v328 = getelementptr i8, ptr %v323, i64 80
  store <8 x double> %v312, ptr %v328, align 1
  %v329 = add nsw i64 %v301, 1
  store i64 %v329, ptr %v298
  br label %b299
b300:
  %v330 = add nsw i64 %v295, 1
  store i64 %v330, ptr %v292
  br label %b293
b294:
  %v331 = load i64, ptr %v1
  %v332 = sub i64 %v331, 8450
  store i64 %v332, ptr %v1
  %v333 = load i64, ptr %v1
  %v334 = icmp slt i64 %v333, 0
  br i1 %v334, label %b335, label %b336, !prof !0
b335:
  store i64 524288, ptr %v1
  %v337 = call i64 @thalweg_poll(i64 %a0)
  %v338 = icmp slt i64 %v337, 0
  br i1 %v338, label %b339, label %b340
b339:
  store i64 %v337, ptr %v0
  br label %b2
b341:
  br label %b340
b340:
  br label %b336
b336:
  store i64 0, ptr %v342
  br label %b343
b343:
  %v345 = load i64, ptr %v342
  %v346 = icmp sge i64 %v345, 2
  br i1 %v346, label %b344, label %b347
b347:
  store i64 0, ptr %v348
  %v355 = mul i64 %v345, 16
  %v383 = mul i64 %v345, 128
  %v385 = getelementptr i8, ptr %v97, i64 %v383
  %v485 = mul i64 %v345, 2304
  %v487 = getelementptr i8, ptr %v95, i64 %v485
  br label %b349
b349:
  %v351 = load i64, ptr %v348
  %v352 = icmp sge i64 %v351, 2
  br i1 %v352, label %b350, label %b353
b353:
  %v356 = mul i64 %v351, 11
  %v357 = add i64 %v356, 11
  %v358 = icmp slt i64 %v355, %v357
  br i1 %v358, label %b359, label %b360
b359:
  %v384 = mul i64 %v351, 4224
  %v386 = getelementptr i8, ptr %v385, i64 %v384
  %v387 = load <8 x double>, ptr %v386, align 1
  store <8 x double> %v387, ptr %v361
  %v388 = getelementptr i8, ptr %v386, i64 64
  %v389 = load <8 x double>, ptr %v388, align 1
  store <8 x double> %v389, ptr %v362
  %v390 = getelementptr i8, ptr %v386, i64 384
  %v391 = load <8 x double>, ptr %v390, align 1
  store <8 x double> %v391, ptr %v363
  %v392 = getelementptr i8, ptr %v386, i64 448
  %v393 = load <8 x double>, ptr %v392, align 1
  store <8 x double> %v393, ptr %v364
  %v394 = getelementptr i8, ptr %v386, i64 768
  %v395 = load <8 x double>, ptr %v394, align 1
  store <8 x double> %v395, ptr %v365
  %v396 = getelementptr i8, ptr %v386, i64 832
  %v397 = load <8 x double>, ptr %v396, align 1
  store <8 x double> %v397, ptr %v366
  %v398 = getelementptr i8, ptr %v386, i64 1152
  %v399 = load <8 x double>, ptr %v398, align 1
  store <8 x double> %v399, ptr %v367
  %v400 = getelementptr i8, ptr %v386, i64 1216
  %v401 = load <8 x double>, ptr %v400, align 1
  store <8 x double> %v401, ptr %v368
  %v402 = getelementptr i8, ptr %v386, i64 1536
  %v403 = load <8 x double>, ptr %v402, align 1
  store <8 x double> %v403, ptr %v369
  %v404 = getelementptr i8, ptr %v386, i64 1600
  %v405 = load <8 x double>, ptr %v404, align 1
  store <8 x double> %v405, ptr %v370
  %v406 = getelementptr i8, ptr %v386, i64 1920
  %v407 = load <8 x double>, ptr %v406, align 1
  store <8 x double> %v407, ptr %v371
  %v408 = getelementptr i8, ptr %v386, i64 1984
  %v409 = load <8 x double>, ptr %v408, align 1
  store <8 x double> %v409, ptr %v372
  %v410 = getelementptr i8, ptr %v386, i64 2304
  %v411 = load <8 x double>, ptr %v410, align 1
  store <8 x double> %v411, ptr %v373
  %v412 = getelementptr i8, ptr %v386, i64 2368
  %v413 = load <8 x double>, ptr %v412, align 1
  store <8 x double> %v413, ptr %v374
  %v414 = getelementptr i8, ptr %v386, i64 2688
  %v415 = load <8 x double>, ptr %v414, align 1
  store <8 x double> %v415, ptr %v375
  %v416 = getelementptr i8, ptr %v386, i64 2752
  %v417 = load <8 x double>, ptr %v416, align 1
  store <8 x double> %v417, ptr %v376
  %v418 = getelementptr i8, ptr %v386, i64 3072
  %v419 = load <8 x double>, ptr %v418, align 1
  store <8 x double> %v419, ptr %v377
  %v420 = getelementptr i8, ptr %v386, i64 3136
  %v421 = load <8 x double>, ptr %v420, align 1
  store <8 x double> %v421, ptr %v378
  %v422 = getelementptr i8, ptr %v386, i64 3456
  %v423 = load <8 x double>, ptr %v422, align 1
  store <8 x double> %v423, ptr %v379
  %v424 = getelementptr i8, ptr %v386, i64 3520
  %v425 = load <8 x double>, ptr %v424, align 1
  store <8 x double> %v425, ptr %v380
  %v426 = getelementptr i8, ptr %v386, i64 3840
  %v427 = load <8 x double>, ptr %v426, align 1
  store <8 x double> %v427, ptr %v381
  %v428 = getelementptr i8, ptr %v386, i64 3904
  %v429 = load <8 x double>, ptr %v428, align 1
  store <8 x double> %v429, ptr %v382
  store i64 0, ptr %v430
  %v458 = mul i64 %v351, 1584
  %v460 = getelementptr i8, ptr %v96, i64 %v458
  br label %b431
b431:
  %v433 = load i64, ptr %v430
  %v434 = icmp sge i64 %v433, 18
  br i1 %v434, label %b432, label %b435
b435:
  %v436 = load <8 x double>, ptr %v361
  %v437 = load <8 x double>, ptr %v362
  %v438 = load <8 x double>, ptr %v363
  %v439 = load <8 x double>, ptr %v364
  %v440 = load <8 x double>, ptr %v365
  %v441 = load <8 x double>, ptr %v366
  %v442 = load <8 x double>, ptr %v367
  %v443 = load <8 x double>, ptr %v368
  %v444 = load <8 x double>, ptr %v369
  %v445 = load <8 x double>, ptr %v370
  %v446 = load <8 x double>, ptr %v371
  %v447 = load <8 x double>, ptr %v372
  %v448 = load <8 x double>, ptr %v373
  %v449 = load <8 x double>, ptr %v374
  %v450 = load <8 x double>, ptr %v375
  %v451 = load <8 x double>, ptr %v376
  %v452 = load <8 x double>, ptr %v377
  %v453 = load <8 x double>, ptr %v378
  %v454 = load <8 x double>, ptr %v379
  %v455 = load <8 x double>, ptr %v380
  %v456 = load <8 x double>, ptr %v381
  %v457 = load <8 x double>, ptr %v382
  %v459 = mul i64 %v433, 8
  %v461 = getelementptr i8, ptr %v460, i64 %v459
  %v462 = load double, ptr %v461, align 1
  %v463 = getelementptr i8, ptr %v461, i64 144
  %v464 = load double, ptr %v463, align 1
  %v465 = getelementptr i8, ptr %v461, i64 288
  %v466 = load double, ptr %v465, align 1
  %v467 = getelementptr i8, ptr %v461, i64 432
  %v468 = load double, ptr %v467, align 1
  %v469 = getelementptr i8, ptr %v461, i64 576
  %v470 = load double, ptr %v469, align 1
  %v471 = getelementptr i8, ptr %v461, i64 720
  %v472 = load double, ptr %v471, align 1
  %v473 = getelementptr i8, ptr %v461, i64 864
  %v474 = load double, ptr %v473, align 1
  %v475 = getelementptr i8, ptr %v461, i64 1008
  %v476 = load double, ptr %v475, align 1
  %v477 = getelementptr i8, ptr %v461, i64 1152
  %v478 = load double, ptr %v477, align 1
  %v479 = getelementptr i8, ptr %v461, i64 1296
  %v480 = load double, ptr %v479, align 1
  %v481 = getelementptr i8, ptr %v461, i64 1440
  %v482 = load double, ptr %v481, align 1
  %v483 = insertelement <1 x double> poison, double %v462, i32 0
  %v484 = shufflevector <1 x double> %v483, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v486 = mul i64 %v433, 128
  %v488 = getelementptr i8, ptr %v487, i64 %v486
  %v489 = load <8 x double>, ptr %v488, align 1
  %v490 = fmul <8 x double> %v484, %v489
  %v491 = fadd <8 x double> %v436, %v490
  store <8 x double> %v491, ptr %v361
  %v492 = getelementptr i8, ptr %v488, i64 64
  %v493 = load <8 x double>, ptr %v492, align 1
  %v494 = fmul <8 x double> %v484, %v493
  %v495 = fadd <8 x double> %v437, %v494
  store <8 x double> %v495, ptr %v362
  %v496 = insertelement <1 x double> poison, double %v464, i32 0
  %v497 = shufflevector <1 x double> %v496, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v498 = fmul <8 x double> %v497, %v489
  %v499 = fadd <8 x double> %v438, %v498
  store <8 x double> %v499, ptr %v363
  %v500 = fmul <8 x double> %v497, %v493
  %v501 = fadd <8 x double> %v439, %v500
  store <8 x double> %v501, ptr %v364
  %v502 = insertelement <1 x double> poison, double %v466, i32 0
  %v503 = shufflevector <1 x double> %v502, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v504 = fmul <8 x double> %v503, %v489
  %v505 = fadd <8 x double> %v440, %v504
  store <8 x double> %v505, ptr %v365
  %v506 = fmul <8 x double> %v503, %v493
  %v507 = fadd <8 x double> %v441, %v506
  store <8 x double> %v507, ptr %v366
  %v508 = insertelement <1 x double> poison, double %v468, i32 0
  %v509 = shufflevector <1 x double> %v508, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v510 = fmul <8 x double> %v509, %v489
  %v511 = fadd <8 x double> %v442, %v510
  store <8 x double> %v511, ptr %v367
  %v512 = fmul <8 x double> %v509, %v493
  %v513 = fadd <8 x double> %v443, %v512
  store <8 x double> %v513, ptr %v368
  %v514 = insertelement <1 x double> poison, double %v470, i32 0
  %v515 = shufflevector <1 x double> %v514, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v516 = fmul <8 x double> %v515, %v489
  %v517 = fadd <8 x double> %v444, %v516
  store <8 x double> %v517, ptr %v369
  %v518 = fmul <8 x double> %v515, %v493
  %v519 = fadd <8 x double> %v445, %v518
  store <8 x double> %v519, ptr %v370
  %v520 = insertelement <1 x double> poison, double %v472, i32 0
  %v521 = shufflevector <1 x double> %v520, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v522 = fmul <8 x double> %v521, %v489
  %v523 = fadd <8 x double> %v446, %v522
  store <8 x double> %v523, ptr %v371
  %v524 = fmul <8 x double> %v521, %v493
  %v525 = fadd <8 x double> %v447, %v524
  store <8 x double> %v525, ptr %v372
  %v526 = insertelement <1 x double> poison, double %v474, i32 0
  %v527 = shufflevector <1 x double> %v526, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v528 = fmul <8 x double> %v527, %v489
  %v529 = fadd <8 x double> %v448, %v528
  store <8 x double> %v529, ptr %v373
  %v530 = fmul <8 x double> %v527, %v493
  %v531 = fadd <8 x double> %v449, %v530
  store <8 x double> %v531, ptr %v374
  %v532 = insertelement <1 x double> poison, double %v476, i32 0
  %v533 = shufflevector <1 x double> %v532, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v534 = fmul <8 x double> %v533, %v489
  %v535 = fadd <8 x double> %v450, %v534
  store <8 x double> %v535, ptr %v375
  %v536 = fmul <8 x double> %v533, %v493
  %v537 = fadd <8 x double> %v451, %v536
  store <8 x double> %v537, ptr %v376
  %v538 = insertelement <1 x double> poison, double %v478, i32 0
  %v539 = shufflevector <1 x double> %v538, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v540 = fmul <8 x double> %v539, %v489
  %v541 = fadd <8 x double> %v452, %v540
  store <8 x double> %v541, ptr %v377
  %v542 = fmul <8 x double> %v539, %v493
  %v543 = fadd <8 x double> %v453, %v542
  store <8 x double> %v543, ptr %v378
  %v544 = insertelement <1 x double> poison, double %v480, i32 0
  %v545 = shufflevector <1 x double> %v544, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v546 = fmul <8 x double> %v545, %v489
  %v547 = fadd <8 x double> %v454, %v546
  store <8 x double> %v547, ptr %v379
  %v548 = fmul <8 x double> %v545, %v493
  %v549 = fadd <8 x double> %v455, %v548
  store <8 x double> %v549, ptr %v380
  %v550 = insertelement <1 x double> poison, double %v482, i32 0
  %v551 = shufflevector <1 x double> %v550, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v552 = fmul <8 x double> %v551, %v489
  %v553 = fadd <8 x double> %v456, %v552
  store <8 x double> %v553, ptr %v381
  %v554 = fmul <8 x double> %v551, %v493
  %v555 = fadd <8 x double> %v457, %v554
  store <8 x double> %v555, ptr %v382
  %v556 = add nsw i64 %v433, 1
  store i64 %v556, ptr %v430
  br label %b431
b432:
  %v557 = load <8 x double>, ptr %v361
  %v558 = load <8 x double>, ptr %v362
  %v559 = load <8 x double>, ptr %v363
  %v560 = load <8 x double>, ptr %v364
  %v561 = load <8 x double>, ptr %v365
  %v562 = load <8 x double>, ptr %v366
  %v563 = load <8 x double>, ptr %v367
  %v564 = load <8 x double>, ptr %v368
  %v565 = load <8 x double>, ptr %v369
  %v566 = load <8 x double>, ptr %v370
  %v567 = load <8 x double>, ptr %v371
  %v568 = load <8 x double>, ptr %v372
  %v569 = load <8 x double>, ptr %v373
  %v570 = load <8 x double>, ptr %v374
  %v571 = load <8 x double>, ptr %v375
  %v572 = load <8 x double>, ptr %v376
  %v573 = load <8 x double>, ptr %v377
  %v574 = load <8 x double>, ptr %v378
  %v575 = load <8 x double>, ptr %v379
  %v576 = load <8 x double>, ptr %v380
  %v577 = load <8 x double>, ptr %v381
  %v578 = load <8 x double>, ptr %v382
  store <8 x double> %v557, ptr %v386, align 1
  store <8 x double> %v558, ptr %v388, align 1
  store <8 x double> %v559, ptr %v390, align 1
  store <8 x double> %v560, ptr %v392, align 1
  store <8 x double> %v561, ptr %v394, align 1
  store <8 x double> %v562, ptr %v396, align 1
  store <8 x double> %v563, ptr %v398, align 1
  store <8 x double> %v564, ptr %v400, align 1
  store <8 x double> %v565, ptr %v402, align 1
  store <8 x double> %v566, ptr %v404, align 1
  store <8 x double> %v567, ptr %v406, align 1
  store <8 x double> %v568, ptr %v408, align 1
  store <8 x double> %v569, ptr %v410, align 1
  store <8 x double> %v570, ptr %v412, align 1
  store <8 x double> %v571, ptr %v414, align 1
  store <8 x double> %v572, ptr %v416, align 1
  store <8 x double> %v573, ptr %v418, align 1
  store <8 x double> %v574, ptr %v420, align 1
  store <8 x double> %v575, ptr %v422, align 1
  store <8 x double> %v576, ptr %v424, align 1
  store <8 x double> %v577, ptr %v426, align 1
  store <8 x double> %v578, ptr %v428, align 1
  br label %b354
b579:
  br label %b360
b360:
  br label %b354
b354:
  %v580 = add nsw i64 %v351, 1
  store i64 %v580, ptr %v348
  br label %b349
b350:
  %v581 = add nsw i64 %v345, 1
  store i64 %v581, ptr %v342
  br label %b343
b344:
  store i64 0, ptr %v582
  br label %b583
b583:
  %v585 = load i64, ptr %v582
  %v586 = icmp sge i64 %v585, 22
  br i1 %v586, label %b584, label %b587
b587:
  %v588 = load i64, ptr %v1
  %v589 = sub i64 %v588, 22
  store i64 %v589, ptr %v1
  %v590 = load i64, ptr %v1
  %v591 = icmp slt i64 %v590, 0
  br i1 %v591, label %b592, label %b593, !prof !0
b592:
  store i64 524288, ptr %v1
  %v594 = call i64 @thalweg_poll(i64 %a0)
  %v595 = icmp slt i64 %v594, 0
  br i1 %v595, label %b596, label %b597
b596:
  store i64 %v594, ptr %v0
  br label %b2
b598:
  br label %b597
b597:
  br label %b593
b593:
  %v600 = add i64 %v585, 1
  %v601 = icmp sle i64 8, %v600
  br i1 %v601, label %b602, label %b603
b602:
  %v604 = mul i64 %v585, 392
  %v605 = getelementptr i8, ptr %v97, i64 %v604
  %v606 = getelementptr i8, ptr %v605, i64 -56
  %v607 = load <8 x double>, ptr %v606, align 1
  %v608 = ashr i64 %v585, 3
  %v609 = mul i64 %v608, 8
  %v610 = sub i64 %v585, %v609
  %v611 = icmp sge i64 %v610, 7
  %v612 = zext i1 %v611 to i64
  %v613 = add i64 %v608, %v612
  store i64 0, ptr %v614
  %v620 = mul i64 %v585, 384
  %v622 = getelementptr i8, ptr %v97, i64 %v620
  %v625 = mul i64 %v585, 176
  %v626 = getelementptr i8, ptr %v29, i64 %v625
  br label %b615
b615:
  %v617 = load i64, ptr %v614
  %v618 = icmp sge i64 %v617, %v613
  br i1 %v618, label %b616, label %b619
b619:
  %v621 = mul i64 %v617, 64
  %v623 = getelementptr i8, ptr %v622, i64 %v621
  %v624 = load <8 x double>, ptr %v623, align 1
  %v627 = getelementptr i8, ptr %v626, i64 %v621
  store <8 x double> %v624, ptr %v627, align 1
  %v628 = add nsw i64 %v617, 1
  store i64 %v628, ptr %v614
  br label %b615
b616:
  %v629 = mul i64 %v585, 184
  %v630 = getelementptr i8, ptr %v29, i64 %v629
  %v631 = getelementptr i8, ptr %v630, i64 -56
  store <8 x double> %v607, ptr %v631, align 1
  br label %b599
b632:
  br label %b603
b603:
  store i64 0, ptr %v633
  %v646 = mul i64 %v585, 384
  %v648 = getelementptr i8, ptr %v97, i64 %v646
  %v651 = mul i64 %v585, 176
  %v652 = getelementptr i8, ptr %v29, i64 %v651
  br label %b634
b634:
  %v636 = load i64, ptr %v633
  %v637 = icmp sge i64 %v636, %v600
  br i1 %v637, label %b635, label %b638
b638:
  %v639 = mul i64 %v636, -1
  %v640 = add i64 %v600, %v639
  %v641 = call i64 @llvm.smin.i64(i64 %v640, i64 8)
  %v642 = trunc i64 %v641 to i32
  %v643 = insertelement <1 x i32> poison, i32 %v642, i32 0
  %v644 = shufflevector <1 x i32> %v643, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v645 = icmp slt <8 x i32> %v191, %v644
  %v647 = mul i64 %v636, 8
  %v649 = getelementptr i8, ptr %v648, i64 %v647
  %v650 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v649, i32 1, <8 x i1> %v645, <8 x double> zeroinitializer)
  %v653 = getelementptr i8, ptr %v652, i64 %v647
  call void @llvm.masked.store.v8f64.p0(<8 x double> %v650, ptr %v653, i32 1, <8 x i1> %v645)
  %v654 = add nsw i64 %v636, 8
  store i64 %v654, ptr %v633
  br label %b634
b635:
  br label %b599
b599:
  %v655 = add nsw i64 %v585, 1
  store i64 %v655, ptr %v582
  br label %b583
b584:
  store i64 0, ptr %v0
  br label %b2
b656:
  br label %b2
b2:
  %v657 = load i64, ptr %v0
  ret i64 %v657
b658:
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
