declare i64 @thalweg_poll(i64)
declare i64 @llvm.smin.i64(i64, i64)
declare <8 x double> @llvm.masked.load.v8f64.p0(ptr, i32, <8 x i1>, <8 x double>)
declare void @llvm.masked.store.v8f64.p0(<8 x double>, ptr, i32, <8 x i1>)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v105 = alloca i1
  %v139 = alloca [3584 x i8], align 64
  %v140 = alloca [3584 x i8], align 64
  %v141 = alloca [2016 x i8], align 64
  %v142 = alloca [2016 x i8], align 64
  %v143 = alloca [6912 x i8], align 64
  %v144 = alloca i64
  %v150 = alloca i64
  %v264 = alloca i64
  %v270 = alloca i64
  %v301 = alloca i64
  %v338 = alloca i64
  %v358 = alloca i64
  %v383 = alloca i64
  %v389 = alloca i64
  %v409 = alloca i64
  %v444 = alloca i64
  %v450 = alloca i64
  %v456 = alloca <8 x double>
  %v457 = alloca <8 x double>
  %v458 = alloca <8 x double>
  %v459 = alloca <8 x double>
  %v460 = alloca <8 x double>
  %v461 = alloca <8 x double>
  %v462 = alloca <8 x double>
  %v463 = alloca <8 x double>
  %v464 = alloca <8 x double>
  %v465 = alloca <8 x double>
  %v466 = alloca <8 x double>
  %v467 = alloca <8 x double>
  %v468 = alloca <8 x double>
  %v469 = alloca <8 x double>
  %v470 = alloca <8 x double>
  %v471 = alloca <8 x double>
  %v472 = alloca <8 x double>
  %v473 = alloca <8 x double>
  %v513 = alloca i64
  %v718 = alloca i64
  %v752 = alloca i64
  %v771 = alloca i64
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
  %v25 = getelementptr i8, ptr %v3, i64 128
  %v26 = load i64, ptr %v25
  %v27 = inttoptr i64 %v26 to ptr
  %v28 = getelementptr i8, ptr %v3, i64 120
  %v29 = load i64, ptr %v28
  %v30 = add i64 %a0, 120
  %v31 = inttoptr i64 %v30 to ptr
  %v32 = getelementptr i8, ptr %v31, i64 16
  %v33 = load i64, ptr %v32
  %v34 = getelementptr i8, ptr %v31, i64 24
  %v35 = load i64, ptr %v34
  %v36 = inttoptr i64 %v33 to ptr
  %v37 = load i64, ptr %v36
  %v38 = inttoptr i64 %v35 to ptr
  %v39 = load i64, ptr %v38
  %v40 = getelementptr i8, ptr %v36, i64 8
  %v41 = load i64, ptr %v40
  %v42 = getelementptr i8, ptr %v38, i64 8
  %v43 = load i64, ptr %v42
  %v44 = getelementptr i8, ptr %v3, i64 152
  %v45 = load double, ptr %v44
  %v46 = getelementptr i8, ptr %v3, i64 168
  %v47 = load i64, ptr %v46
  %v48 = inttoptr i64 %v47 to ptr
  %v49 = getelementptr i8, ptr %v3, i64 160
  %v50 = load i64, ptr %v49
  %v51 = add i64 %a0, 160
  %v52 = inttoptr i64 %v51 to ptr
  %v53 = getelementptr i8, ptr %v52, i64 16
  %v54 = load i64, ptr %v53
  %v55 = getelementptr i8, ptr %v52, i64 24
  %v56 = load i64, ptr %v55
  %v57 = inttoptr i64 %v54 to ptr
  %v58 = load i64, ptr %v57
  %v59 = inttoptr i64 %v56 to ptr
  %v60 = load i64, ptr %v59
  %v61 = getelementptr i8, ptr %v57, i64 8
  %v62 = load i64, ptr %v61
  %v63 = getelementptr i8, ptr %v59, i64 8
  %v64 = load i64, ptr %v63
  %v65 = icmp eq i64 %v18, 18
  %v66 = and i1 true, %v65
  %v67 = icmp eq i64 %v20, 112
  %v68 = icmp slt i64 18, 2
  %v69 = or i1 %v67, %v68
  %v70 = icmp eq i64 252, 0
  %v71 = or i1 %v69, %v70
  %v72 = and i1 %v66, %v71
  %v73 = icmp eq i64 %v22, 14
  %v74 = and i1 %v72, %v73
  %v75 = icmp eq i64 %v24, 8
  %v76 = icmp slt i64 14, 2
  %v77 = or i1 %v75, %v76
  %v78 = or i1 %v77, %v70
  %v79 = and i1 %v74, %v78
  %v80 = icmp eq i64 %v37, 18
  %v81 = and i1 %v79, %v80
  %v82 = icmp eq i64 %v39, 112
  %v83 = or i1 %v82, %v68
  %v84 = or i1 %v83, %v70
  %v85 = and i1 %v81, %v84
  %v86 = icmp eq i64 %v41, 14
  %v87 = and i1 %v85, %v86
  %v88 = icmp eq i64 %v43, 8
  %v89 = or i1 %v88, %v76
  %v90 = or i1 %v89, %v70
  %v91 = and i1 %v87, %v90
  %v92 = icmp eq i64 %v58, 18
  %v93 = and i1 %v91, %v92
  %v94 = icmp eq i64 %v60, 144
  %v95 = or i1 %v94, %v68
  %v96 = icmp eq i64 324, 0
  %v97 = or i1 %v95, %v96
  %v98 = and i1 %v93, %v97
  %v99 = icmp eq i64 %v62, 18
  %v100 = and i1 %v98, %v99
  %v101 = icmp eq i64 %v64, 8
  %v102 = or i1 %v101, %v68
  %v103 = or i1 %v102, %v96
  %v104 = and i1 %v100, %v103
  store i1 %v104, ptr %v105
  %v106 = getelementptr i8, ptr %v12, i64 8
  %v107 = load i64, ptr %v106
  %v108 = add i64 %v107, 0
  %v109 = add i64 %v107, 2016
  %v110 = getelementptr i8, ptr %v52, i64 8
  %v111 = load i64, ptr %v110
  %v112 = add i64 %v111, 0
  %v113 = add i64 %v111, 2592
  %v114 = icmp sle i64 %v109, %v112
  %v115 = icmp sle i64 %v113, %v108
  %v116 = or i1 %v114, %v115
  %v117 = or i1 %v70, %v96
  %v118 = or i1 %v116, %v117
  %v119 = load i1, ptr %v105
  %v120 = and i1 %v119, %v118
  store i1 %v120, ptr %v105
  %v121 = getelementptr i8, ptr %v31, i64 8
  %v122 = load i64, ptr %v121
  %v123 = add i64 %v122, 0
  %v124 = add i64 %v122, 2016
  %v125 = load i64, ptr %v110
  %v126 = add i64 %v125, 0
  %v127 = add i64 %v125, 2592
  %v128 = icmp sle i64 %v124, %v126
  %v129 = icmp sle i64 %v127, %v123
  %v130 = or i1 %v128, %v129
  %v131 = or i1 %v130, %v117
  %v132 = load i1, ptr %v105
  %v133 = and i1 %v132, %v131
  store i1 %v133, ptr %v105
  %v134 = load i1, ptr %v105
  %v135 = xor i1 %v134, -1
  br i1 %v135, label %b136, label %b137, !prof !0
b136:
  ret i64 -1
b138:
  br label %b137
b137:
  store i64 0, ptr %v144
  br label %b145
b145:
  %v147 = load i64, ptr %v144
  %v148 = icmp sge i64 %v147, 14
  br i1 %v148, label %b146, label %b149
b149:
  store i64 0, ptr %v150
  %v156 = mul i64 %v147, 8
  %v158 = getelementptr i8, ptr %v27, i64 %v156
  %v207 = mul i64 %v147, 128
  %v209 = getelementptr i8, ptr %v139, i64 %v207
  %v211 = getelementptr i8, ptr %v8, i64 %v156
  %v260 = getelementptr i8, ptr %v140, i64 %v207
  br label %b151
b151:
  %v153 = load i64, ptr %v150
  %v154 = icmp sge i64 %v153, 1
  br i1 %v154, label %b152, label %b155
b155:
  %v157 = mul i64 %v153, 1792
  %v159 = getelementptr i8, ptr %v158, i64 %v157
  %v160 = getelementptr i8, ptr %v159, i64 112
  %v161 = getelementptr i8, ptr %v159, i64 224
  %v162 = getelementptr i8, ptr %v159, i64 336
  %v163 = getelementptr i8, ptr %v159, i64 448
  %v164 = getelementptr i8, ptr %v159, i64 560
  %v165 = getelementptr i8, ptr %v159, i64 672
  %v166 = getelementptr i8, ptr %v159, i64 784
  %v167 = getelementptr i8, ptr %v159, i64 896
  %v168 = getelementptr i8, ptr %v159, i64 1008
  %v169 = getelementptr i8, ptr %v159, i64 1120
  %v170 = getelementptr i8, ptr %v159, i64 1232
  %v171 = getelementptr i8, ptr %v159, i64 1344
  %v172 = getelementptr i8, ptr %v159, i64 1456
  %v173 = getelementptr i8, ptr %v159, i64 1568
  %v174 = getelementptr i8, ptr %v159, i64 1680
  %v175 = load double, ptr %v159, align 1
  %v176 = load double, ptr %v160, align 1
  %v177 = load double, ptr %v161, align 1
  %v178 = load double, ptr %v162, align 1
  %v179 = load double, ptr %v163, align 1
  %v180 = load double, ptr %v164, align 1
  %v181 = load double, ptr %v165, align 1
  %v182 = load double, ptr %v166, align 1
  %v183 = load double, ptr %v167, align 1
  %v184 = load double, ptr %v168, align 1
  %v185 = load double, ptr %v169, align 1
  %v186 = load double, ptr %v170, align 1
  %v187 = load double, ptr %v171, align 1
  %v188 = load double, ptr %v172, align 1
  %v189 = load double, ptr %v173, align 1
  %v190 = load double, ptr %v174, align 1
  %v191 = insertelement <16 x double> poison, double %v175, i32 0
  %v192 = insertelement <16 x double> %v191, double %v176, i32 1
  %v193 = insertelement <16 x double> %v192, double %v177, i32 2
  %v194 = insertelement <16 x double> %v193, double %v178, i32 3
  %v195 = insertelement <16 x double> %v194, double %v179, i32 4
  %v196 = insertelement <16 x double> %v195, double %v180, i32 5
  %v197 = insertelement <16 x double> %v196, double %v181, i32 6
  %v198 = insertelement <16 x double> %v197, double %v182, i32 7
  %v199 = insertelement <16 x double> %v198, double %v183, i32 8
  %v200 = insertelement <16 x double> %v199, double %v184, i32 9
  %v201 = insertelement <16 x double> %v200, double %v185, i32 10
  %v202 = insertelement <16 x double> %v201, double %v186, i32 11
  %v203 = insertelement <16 x double> %v202, double %v187, i32 12
  %v204 = insertelement <16 x double> %v203, double %v188, i32 13
  %v205 = insertelement <16 x double> %v204, double %v189, i32 14
  %v206 = insertelement <16 x double> %v205, double %v190, i32 15
  %v208 = mul i64 %v153, 128
  %v210 = getelementptr i8, ptr %v209, i64 %v208
  store <16 x double> %v206, ptr %v210, align 1
  %v212 = getelementptr i8, ptr %v211, i64 %v157
  %v213 = getelementptr i8, ptr %v212, i64 112
  %v214 = getelementptr i8, ptr %v212, i64 224
  %v215 = getelementptr i8, ptr %v212, i64 336
  %v216 = getelementptr i8, ptr %v212, i64 448
  %v217 = getelementptr i8, ptr %v212, i64 560
  %v218 = getelementptr i8, ptr %v212, i64 672
  %v219 = getelementptr i8, ptr %v212, i64 784
  %v220 = getelementptr i8, ptr %v212, i64 896
  %v221 = getelementptr i8, ptr %v212, i64 1008
  %v222 = getelementptr i8, ptr %v212, i64 1120
  %v223 = getelementptr i8, ptr %v212, i64 1232
  %v224 = getelementptr i8, ptr %v212, i64 1344
  %v225 = getelementptr i8, ptr %v212, i64 1456
  %v226 = getelementptr i8, ptr %v212, i64 1568
  %v227 = getelementptr i8, ptr %v212, i64 1680
  %v228 = load double, ptr %v212, align 1
  %v229 = load double, ptr %v213, align 1
  %v230 = load double, ptr %v214, align 1
  %v231 = load double, ptr %v215, align 1
  %v232 = load double, ptr %v216, align 1
  %v233 = load double, ptr %v217, align 1
  %v234 = load double, ptr %v218, align 1
  %v235 = load double, ptr %v219, align 1
  %v236 = load double, ptr %v220, align 1
  %v237 = load double, ptr %v221, align 1
  %v238 = load double, ptr %v222, align 1
  %v239 = load double, ptr %v223, align 1
  %v240 = load double, ptr %v224, align 1
  %v241 = load double, ptr %v225, align 1
  %v242 = load double, ptr %v226, align 1
  %v243 = load double, ptr %v227, align 1
  %v244 = insertelement <16 x double> poison, double %v228, i32 0
  %v245 = insertelement <16 x double> %v244, double %v229, i32 1
  %v246 = insertelement <16 x double> %v245, double %v230, i32 2
  %v247 = insertelement <16 x double> %v246, double %v231, i32 3
  %v248 = insertelement <16 x double> %v247, double %v232, i32 4
  %v249 = insertelement <16 x double> %v248, double %v233, i32 5
  %v250 = insertelement <16 x double> %v249, double %v234, i32 6
  %v251 = insertelement <16 x double> %v250, double %v235, i32 7
  %v252 = insertelement <16 x double> %v251, double %v236, i32 8
  %v253 = insertelement <16 x double> %v252, double %v237, i32 9
  %v254 = insertelement <16 x double> %v253, double %v238, i32 10
  %v255 = insertelement <16 x double> %v254, double %v239, i32 11
  %v256 = insertelement <16 x double> %v255, double %v240, i32 12
  %v257 = insertelement <16 x double> %v256, double %v241, i32 13
  %v258 = insertelement <16 x double> %v257, double %v242, i32 14
  %v259 = insertelement <16 x double> %v258, double %v243, i32 15
  %v261 = getelementptr i8, ptr %v260, i64 %v208
  store <16 x double> %v259, ptr %v261, align 1
  %v262 = add nsw i64 %v153, 1
  store i64 %v262, ptr %v150
  br label %b151
b152:
  %v263 = add nsw i64 %v147, 1
  store i64 %v263, ptr %v144
  br label %b145
b146:
  store i64 0, ptr %v264
  br label %b265
b265:
  %v267 = load i64, ptr %v264
  %v268 = icmp sge i64 %v267, 14
  br i1 %v268, label %b266, label %b269
b269:
  store i64 0, ptr %v270
  %v276 = mul i64 %v267, 128
  %v278 = getelementptr i8, ptr %v139, i64 %v276
  %v281 = getelementptr i8, ptr %v140, i64 %v276
  br label %b271
b271:
  %v273 = load i64, ptr %v270
  %v274 = icmp sge i64 %v273, 1
  br i1 %v274, label %b272, label %b275
b275:
  %v277 = mul i64 %v273, 128
  %v279 = getelementptr i8, ptr %v278, i64 %v277
  %v280 = getelementptr i8, ptr %v279, i64 1792
  store <16 x double> splat (double 0x0000000000000000), ptr %v280, align 1
  %v282 = getelementptr i8, ptr %v281, i64 %v277
  %v283 = getelementptr i8, ptr %v282, i64 1792
  store <16 x double> splat (double 0x0000000000000000), ptr %v283, align 1
  %v284 = add nsw i64 %v273, 1
  store i64 %v284, ptr %v270
  br label %b271
b272:
  %v285 = mul i64 %v267, 8
  %v286 = getelementptr i8, ptr %v27, i64 %v285
  %v287 = getelementptr i8, ptr %v286, i64 1792
  %v288 = load double, ptr %v287, align 1
  %v289 = getelementptr i8, ptr %v278, i64 1792
  store double %v288, ptr %v289, align 1
  %v290 = getelementptr i8, ptr %v8, i64 %v285
  %v291 = getelementptr i8, ptr %v290, i64 1792
  %v292 = load double, ptr %v291, align 1
  %v293 = getelementptr i8, ptr %v281, i64 1792
  store double %v292, ptr %v293, align 1
  %v294 = getelementptr i8, ptr %v286, i64 1904
  %v295 = load double, ptr %v294, align 1
  %v296 = getelementptr i8, ptr %v278, i64 1800
  store double %v295, ptr %v296, align 1
  %v297 = getelementptr i8, ptr %v290, i64 1904
  %v298 = load double, ptr %v297, align 1
  %v299 = getelementptr i8, ptr %v281, i64 1800
  store double %v298, ptr %v299, align 1
  %v300 = add nsw i64 %v267, 1
  store i64 %v300, ptr %v264
  br label %b265
b266:
  store i64 0, ptr %v301
  %v328 = insertelement <1 x double> poison, double %v45, i32 0
  %v329 = shufflevector <1 x double> %v328, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v364 = trunc <8 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7> to <8 x i32>
  br label %b302
b302:
  %v304 = load i64, ptr %v301
  %v305 = icmp sge i64 %v304, 18
  br i1 %v305, label %b303, label %b306
b306:
  %v307 = load i64, ptr %v1
  %v308 = sub i64 %v307, 31
  store i64 %v308, ptr %v1
  %v309 = load i64, ptr %v1
  %v310 = icmp slt i64 %v309, 0
  br i1 %v310, label %b311, label %b312, !prof !0
b311:
  store i64 524288, ptr %v1
  %v313 = call i64 @thalweg_poll(i64 %a0)
  %v314 = icmp slt i64 %v313, 0
  br i1 %v314, label %b315, label %b316
b315:
  store i64 %v313, ptr %v0
  br label %b2
b317:
  br label %b316
b316:
  br label %b312
b312:
  %v319 = mul i64 %v304, -1
  %v320 = add i64 %v319, 18
  %v321 = icmp sle i64 8, %v320
  br i1 %v321, label %b322, label %b323
b322:
  %v324 = mul i64 %v304, 144
  %v325 = getelementptr i8, ptr %v48, i64 %v324
  %v326 = getelementptr i8, ptr %v325, i64 80
  %v327 = load <8 x double>, ptr %v326, align 1
  %v330 = fmul <8 x double> %v327, %v329
  %v331 = ashr i64 %v319, 3
  %v332 = mul i64 %v331, 8
  %v333 = sub i64 %v319, %v332
  %v334 = icmp sge i64 %v333, 6
  %v335 = zext i1 %v334 to i64
  %v336 = add i64 %v331, %v335
  %v337 = add i64 %v336, 2
  store i64 0, ptr %v338
  %v344 = mul i64 %v304, 152
  %v346 = getelementptr i8, ptr %v48, i64 %v344
  %v350 = mul i64 %v304, 392
  %v351 = getelementptr i8, ptr %v143, i64 %v350
  br label %b339
b339:
  %v341 = load i64, ptr %v338
  %v342 = icmp sge i64 %v341, %v337
  br i1 %v342, label %b340, label %b343
b343:
  %v345 = mul i64 %v341, 64
  %v347 = getelementptr i8, ptr %v346, i64 %v345
  %v348 = load <8 x double>, ptr %v347, align 1
  %v349 = fmul <8 x double> %v348, %v329
  %v352 = getelementptr i8, ptr %v351, i64 %v345
  store <8 x double> %v349, ptr %v352, align 1
  %v353 = add nsw i64 %v341, 1
  store i64 %v353, ptr %v338
  br label %b339
b340:
  %v354 = mul i64 %v304, 384
  %v355 = getelementptr i8, ptr %v143, i64 %v354
  %v356 = getelementptr i8, ptr %v355, i64 80
  store <8 x double> %v330, ptr %v356, align 1
  br label %b318
b357:
  br label %b323
b323:
  store i64 %v304, ptr %v358
  %v372 = mul i64 %v304, 144
  %v374 = getelementptr i8, ptr %v48, i64 %v372
  %v378 = mul i64 %v304, 384
  %v379 = getelementptr i8, ptr %v143, i64 %v378
  br label %b359
b359:
  %v361 = load i64, ptr %v358
  %v362 = icmp sge i64 %v361, 18
  br i1 %v362, label %b360, label %b363
b363:
  %v365 = mul i64 %v361, -1
  %v366 = add i64 %v365, 18
  %v367 = call i64 @llvm.smin.i64(i64 8, i64 %v366)
  %v368 = trunc i64 %v367 to i32
  %v369 = insertelement <1 x i32> poison, i32 %v368, i32 0
  %v370 = shufflevector <1 x i32> %v369, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v371 = icmp slt <8 x i32> %v364, %v370
  %v373 = mul i64 %v361, 8
  %v375 = getelementptr i8, ptr %v374, i64 %v373
  %v376 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v375, i32 1, <8 x i1> %v371, <8 x double> zeroinitializer)
  %v377 = fmul <8 x double> %v376, %v329
  %v380 = getelementptr i8, ptr %v379, i64 %v373
  call void @llvm.masked.store.v8f64.p0(<8 x double> %v377, ptr %v380, i32 1, <8 x i1> %v371)
  %v381 = add nsw i64 %v361, 8
  store i64 %v381, ptr %v358
  br label %b359
b360:
  br label %b318
b318:
  %v382 = add nsw i64 %v304, 1
  store i64 %v382, ptr %v301
  br label %b302
b303:
  store i64 0, ptr %v383
  %v401 = insertelement <1 x double> poison, double %v5, i32 0
  %v402 = shufflevector <1 x double> %v401, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b384
b384:
  %v386 = load i64, ptr %v383
  %v387 = icmp sge i64 %v386, 2
  br i1 %v387, label %b385, label %b388
b388:
  store i64 0, ptr %v389
  %v395 = mul i64 %v386, 1008
  %v397 = getelementptr i8, ptr %v8, i64 %v395
  %v404 = getelementptr i8, ptr %v27, i64 %v395
  %v418 = getelementptr i8, ptr %v141, i64 %v395
  %v424 = getelementptr i8, ptr %v142, i64 %v395
  br label %b390
b390:
  %v392 = load i64, ptr %v389
  %v393 = icmp sge i64 %v392, 9
  br i1 %v393, label %b391, label %b394
b394:
  %v396 = mul i64 %v392, 112
  %v398 = getelementptr i8, ptr %v397, i64 %v396
  %v399 = getelementptr i8, ptr %v398, i64 48
  %v400 = load <8 x double>, ptr %v399, align 1
  %v403 = fmul <8 x double> %v402, %v400
  %v405 = getelementptr i8, ptr %v404, i64 %v396
  %v406 = getelementptr i8, ptr %v405, i64 48
  %v407 = load <8 x double>, ptr %v406, align 1
  %v408 = fmul <8 x double> %v402, %v407
  store i64 0, ptr %v409
  %v419 = getelementptr i8, ptr %v418, i64 %v396
  %v425 = getelementptr i8, ptr %v424, i64 %v396
  br label %b410
b410:
  %v412 = load i64, ptr %v409
  %v413 = icmp sge i64 %v412, 1
  br i1 %v413, label %b411, label %b414
b414:
  %v415 = mul i64 %v412, 64
  %v416 = getelementptr i8, ptr %v398, i64 %v415
  %v417 = load <8 x double>, ptr %v416, align 1
  %v420 = getelementptr i8, ptr %v419, i64 %v415
  %v421 = fmul <8 x double> %v402, %v417
  store <8 x double> %v421, ptr %v420, align 1
  %v422 = getelementptr i8, ptr %v405, i64 %v415
  %v423 = load <8 x double>, ptr %v422, align 1
  %v426 = getelementptr i8, ptr %v425, i64 %v415
  %v427 = fmul <8 x double> %v402, %v423
  store <8 x double> %v427, ptr %v426, align 1
  %v428 = add nsw i64 %v412, 1
  store i64 %v428, ptr %v409
  br label %b410
b411:
  %v429 = getelementptr i8, ptr %v419, i64 48
  store <8 x double> %v403, ptr %v429, align 1
  %v430 = getelementptr i8, ptr %v425, i64 48
  store <8 x double> %v408, ptr %v430, align 1
  %v431 = add nsw i64 %v392, 1
  store i64 %v431, ptr %v389
  br label %b390
b391:
  %v432 = add nsw i64 %v386, 1
  store i64 %v432, ptr %v383
  br label %b384
b385:
  %v433 = load i64, ptr %v1
  %v434 = sub i64 %v433, 10718
  store i64 %v434, ptr %v1
  %v435 = load i64, ptr %v1
  %v436 = icmp slt i64 %v435, 0
  br i1 %v436, label %b437, label %b438, !prof !0
b437:
  store i64 524288, ptr %v1
  %v439 = call i64 @thalweg_poll(i64 %a0)
  %v440 = icmp slt i64 %v439, 0
  br i1 %v440, label %b441, label %b442
b441:
  store i64 %v439, ptr %v0
  br label %b2
b443:
  br label %b442
b442:
  br label %b438
b438:
  store i64 0, ptr %v444
  br label %b445
b445:
  %v447 = load i64, ptr %v444
  %v448 = icmp sge i64 %v447, 2
  br i1 %v448, label %b446, label %b449
b449:
  store i64 0, ptr %v450
  %v474 = mul i64 %v447, 128
  %v476 = getelementptr i8, ptr %v143, i64 %v474
  %v579 = mul i64 %v447, 1792
  %v581 = getelementptr i8, ptr %v139, i64 %v579
  %v587 = getelementptr i8, ptr %v140, i64 %v579
  br label %b451
b451:
  %v453 = load i64, ptr %v450
  %v454 = icmp sge i64 %v453, 2
  br i1 %v454, label %b452, label %b455
b455:
  %v475 = mul i64 %v453, 3456
  %v477 = getelementptr i8, ptr %v476, i64 %v475
  %v478 = load <8 x double>, ptr %v477, align 1
  store <8 x double> %v478, ptr %v456
  %v479 = getelementptr i8, ptr %v477, i64 64
  %v480 = load <8 x double>, ptr %v479, align 1
  store <8 x double> %v480, ptr %v457
  %v481 = getelementptr i8, ptr %v477, i64 384
  %v482 = load <8 x double>, ptr %v481, align 1
  store <8 x double> %v482, ptr %v458
  %v483 = getelementptr i8, ptr %v477, i64 448
  %v484 = load <8 x double>, ptr %v483, align 1
  store <8 x double> %v484, ptr %v459
  %v485 = getelementptr i8, ptr %v477, i64 768
  %v486 = load <8 x double>, ptr %v485, align 1
  store <8 x double> %v486, ptr %v460
  %v487 = getelementptr i8, ptr %v477, i64 832
  %v488 = load <8 x double>, ptr %v487, align 1
  store <8 x double> %v488, ptr %v461
  %v489 = getelementptr i8, ptr %v477, i64 1152
  %v490 = load <8 x double>, ptr %v489, align 1
  store <8 x double> %v490, ptr %v462
  %v491 = getelementptr i8, ptr %v477, i64 1216
  %v492 = load <8 x double>, ptr %v491, align 1
  store <8 x double> %v492, ptr %v463
  %v493 = getelementptr i8, ptr %v477, i64 1536
  %v494 = load <8 x double>, ptr %v493, align 1
  store <8 x double> %v494, ptr %v464
  %v495 = getelementptr i8, ptr %v477, i64 1600
  %v496 = load <8 x double>, ptr %v495, align 1
  store <8 x double> %v496, ptr %v465
  %v497 = getelementptr i8, ptr %v477, i64 1920
  %v498 = load <8 x double>, ptr %v497, align 1
  store <8 x double> %v498, ptr %v466
  %v499 = getelementptr i8, ptr %v477, i64 1984
  %v500 = load <8 x double>, ptr %v499, align 1
  store <8 x double> %v500, ptr %v467
  %v501 = getelementptr i8, ptr %v477, i64 2304
  %v502 = load <8 x double>, ptr %v501, align 1
  store <8 x double> %v502, ptr %v468
  %v503 = getelementptr i8, ptr %v477, i64 2368
  %v504 = load <8 x double>, ptr %v503, align 1
  store <8 x double> %v504, ptr %v469
  %v505 = getelementptr i8, ptr %v477, i64 2688
  %v506 = load <8 x double>, ptr %v505, align 1
  store <8 x double> %v506, ptr %v470
  %v507 = getelementptr i8, ptr %v477, i64 2752
  %v508 = load <8 x double>, ptr %v507, align 1
  store <8 x double> %v508, ptr %v471
  %v509 = getelementptr i8, ptr %v477, i64 3072
  %v510 = load <8 x double>, ptr %v509, align 1
  store <8 x double> %v510, ptr %v472
  %v511 = getelementptr i8, ptr %v477, i64 3136
  %v512 = load <8 x double>, ptr %v511, align 1
  store <8 x double> %v512, ptr %v473
  store i64 0, ptr %v513
  %v537 = mul i64 %v453, 1008
  %v539 = getelementptr i8, ptr %v141, i64 %v537
  %v542 = getelementptr i8, ptr %v142, i64 %v537
  br label %b514
b514:
  %v516 = load i64, ptr %v513
  %v517 = icmp sge i64 %v516, 14
  br i1 %v517, label %b515, label %b518
b518:
  %v519 = load <8 x double>, ptr %v456
  %v520 = load <8 x double>, ptr %v457
  %v521 = load <8 x double>, ptr %v458
  %v522 = load <8 x double>, ptr %v459
  %v523 = load <8 x double>, ptr %v460
  %v524 = load <8 x double>, ptr %v461
  %v525 = load <8 x double>, ptr %v462
  %v526 = load <8 x double>, ptr %v463
  %v527 = load <8 x double>, ptr %v464
  %v528 = load <8 x double>, ptr %v465
  %v529 = load <8 x double>, ptr %v466
  %v530 = load <8 x double>, ptr %v467
  %v531 = load <8 x double>, ptr %v468
  %v532 = load <8 x double>, ptr %v469
  %v533 = load <8 x double>, ptr %v470
  %v534 = load <8 x double>, ptr %v471
  %v535 = load <8 x double>, ptr %v472
  %v536 = load <8 x double>, ptr %v473
  %v538 = mul i64 %v516, 8
  %v540 = getelementptr i8, ptr %v539, i64 %v538
  %v541 = load double, ptr %v540, align 1
  %v543 = getelementptr i8, ptr %v542, i64 %v538
  %v544 = load double, ptr %v543, align 1
  %v545 = getelementptr i8, ptr %v540, i64 112
  %v546 = load double, ptr %v545, align 1
  %v547 = getelementptr i8, ptr %v543, i64 112
  %v548 = load double, ptr %v547, align 1
  %v549 = getelementptr i8, ptr %v540, i64 224
  %v550 = load double, ptr %v549, align 1
  %v551 = getelementptr i8, ptr %v543, i64 224
  %v552 = load double, ptr %v551, align 1
  %v553 = getelementptr i8, ptr %v540, i64 336
  %v554 = load double, ptr %v553, align 1
  %v555 = getelementptr i8, ptr %v543, i64 336
  %v556 = load double, ptr %v555, align 1
  %v557 = getelementptr i8, ptr %v540, i64 448
  %v558 = load double, ptr %v557, align 1
  %v559 = getelementptr i8, ptr %v543, i64 448
  %v560 = load double, ptr %v559, align 1
  %v561 = getelementptr i8, ptr %v540, i64 560
  %v562 = load double, ptr %v561, align 1
  %v563 = getelementptr i8, ptr %v543, i64 560
  %v564 = load double, ptr %v563, align 1
  %v565 = getelementptr i8, ptr %v540, i64 672
  %v566 = load double, ptr %v565, align 1
  %v567 = getelementptr i8, ptr %v543, i64 672
  %v568 = load double, ptr %v567, align 1
  %v569 = getelementptr i8, ptr %v540, i64 784
  %v570 = load double, ptr %v569, align 1
  %v571 = getelementptr i8, ptr %v543, i64 784
  %v572 = load double, ptr %v571, align 1
  %v573 = getelementptr i8, ptr %v540, i64 896
  %v574 = load double, ptr %v573, align 1
  %v575 = getelementptr i8, ptr %v543, i64 896
  %v576 = load double, ptr %v575, align 1
  %v577 = insertelement <1 x double> poison, double %v541, i32 0
  %v578 = shufflevector <1 x double> %v577, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v580 = mul i64 %v516, 128
  %v582 = getelementptr i8, ptr %v581, i64 %v580
  %v583 = load <8 x double>, ptr %v582, align 1
  %v584 = fmul <8 x double> %v578, %v583
  %v585 = insertelement <1 x double> poison, double %v544, i32 0
  %v586 = shufflevector <1 x double> %v585, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v588 = getelementptr i8, ptr %v587, i64 %v580
  %v589 = load <8 x double>, ptr %v588, align 1
  %v590 = fmul <8 x double> %v586, %v589
  %v591 = fadd <8 x double> %v584, %v590
  %v592 = fadd <8 x double> %v519, %v591
  store <8 x double> %v592, ptr %v456
  %v593 = getelementptr i8, ptr %v582, i64 64
  %v594 = load <8 x double>, ptr %v593, align 1
  %v595 = fmul <8 x double> %v578, %v594
  %v596 = getelementptr i8, ptr %v588, i64 64
  %v597 = load <8 x double>, ptr %v596, align 1
  %v598 = fmul <8 x double> %v586, %v597
  %v599 = fadd <8 x double> %v595, %v598
  %v600 = fadd <8 x double> %v520, %v599
  store <8 x double> %v600, ptr %v457
  %v601 = insertelement <1 x double> poison, double %v546, i32 0
  %v602 = shufflevector <1 x double> %v601, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v603 = fmul <8 x double> %v602, %v583
  %v604 = insertelement <1 x double> poison, double %v548, i32 0
  %v605 = shufflevector <1 x double> %v604, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v606 = fmul <8 x double> %v605, %v589
  %v607 = fadd <8 x double> %v603, %v606
  %v608 = fadd <8 x double> %v521, %v607
  store <8 x double> %v608, ptr %v458
  %v609 = fmul <8 x double> %v602, %v594
  %v610 = fmul <8 x double> %v605, %v597
  %v611 = fadd <8 x double> %v609, %v610
  %v612 = fadd <8 x double> %v522, %v611
  store <8 x double> %v612, ptr %v459
  %v613 = insertelement <1 x double> poison, double %v550, i32 0
  %v614 = shufflevector <1 x double> %v613, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v615 = fmul <8 x double> %v614, %v583
  %v616 = insertelement <1 x double> poison, double %v552, i32 0
  %v617 = shufflevector <1 x double> %v616, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v618 = fmul <8 x double> %v617, %v589
  %v619 = fadd <8 x double> %v615, %v618
  %v620 = fadd <8 x double> %v523, %v619
  store <8 x double> %v620, ptr %v460
  %v621 = fmul <8 x double> %v614, %v594
  %v622 = fmul <8 x double> %v617, %v597
  %v623 = fadd <8 x double> %v621, %v622
  %v624 = fadd <8 x double> %v524, %v623
  store <8 x double> %v624, ptr %v461
  %v625 = insertelement <1 x double> poison, double %v554, i32 0
  %v626 = shufflevector <1 x double> %v625, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v627 = fmul <8 x double> %v626, %v583
  %v628 = insertelement <1 x double> poison, double %v556, i32 0
  %v629 = shufflevector <1 x double> %v628, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v630 = fmul <8 x double> %v629, %v589
  %v631 = fadd <8 x double> %v627, %v630
  %v632 = fadd <8 x double> %v525, %v631
  store <8 x double> %v632, ptr %v462
  %v633 = fmul <8 x double> %v626, %v594
  %v634 = fmul <8 x double> %v629, %v597
  %v635 = fadd <8 x double> %v633, %v634
  %v636 = fadd <8 x double> %v526, %v635
  store <8 x double> %v636, ptr %v463
  %v637 = insertelement <1 x double> poison, double %v558, i32 0
  %v638 = shufflevector <1 x double> %v637, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v639 = fmul <8 x double> %v638, %v583
  %v640 = insertelement <1 x double> poison, double %v560, i32 0
  %v641 = shufflevector <1 x double> %v640, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v642 = fmul <8 x double> %v641, %v589
  %v643 = fadd <8 x double> %v639, %v642
  %v644 = fadd <8 x double> %v527, %v643
  store <8 x double> %v644, ptr %v464
  %v645 = fmul <8 x double> %v638, %v594
  %v646 = fmul <8 x double> %v641, %v597
  %v647 = fadd <8 x double> %v645, %v646
  %v648 = fadd <8 x double> %v528, %v647
  store <8 x double> %v648, ptr %v465
  %v649 = insertelement <1 x double> poison, double %v562, i32 0
  %v650 = shufflevector <1 x double> %v649, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v651 = fmul <8 x double> %v650, %v583
  %v652 = insertelement <1 x double> poison, double %v564, i32 0
  %v653 = shufflevector <1 x double> %v652, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v654 = fmul <8 x double> %v653, %v589
  %v655 = fadd <8 x double> %v651, %v654
  %v656 = fadd <8 x double> %v529, %v655
  store <8 x double> %v656, ptr %v466
  %v657 = fmul <8 x double> %v650, %v594
  %v658 = fmul <8 x double> %v653, %v597
  %v659 = fadd <8 x double> %v657, %v658
  %v660 = fadd <8 x double> %v530, %v659
  store <8 x double> %v660, ptr %v467
  %v661 = insertelement <1 x double> poison, double %v566, i32 0
  %v662 = shufflevector <1 x double> %v661, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v663 = fmul <8 x double> %v662, %v583
  %v664 = insertelement <1 x double> poison, double %v568, i32 0
  %v665 = shufflevector <1 x double> %v664, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v666 = fmul <8 x double> %v665, %v589
  %v667 = fadd <8 x double> %v663, %v666
  %v668 = fadd <8 x double> %v531, %v667
  store <8 x double> %v668, ptr %v468
  %v669 = fmul <8 x double> %v662, %v594
  %v670 = fmul <8 x double> %v665, %v597
  %v671 = fadd <8 x double> %v669, %v670
  %v672 = fadd <8 x double> %v532, %v671
  store <8 x double> %v672, ptr %v469
  %v673 = insertelement <1 x double> poison, double %v570, i32 0
  %v674 = shufflevector <1 x double> %v673, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v675 = fmul <8 x double> %v674, %v583
  %v676 = insertelement <1 x double> poison, double %v572, i32 0
  %v677 = shufflevector <1 x double> %v676, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v678 = fmul <8 x double> %v677, %v589
  %v679 = fadd <8 x double> %v675, %v678
  %v680 = fadd <8 x double> %v533, %v679
  store <8 x double> %v680, ptr %v470
  %v681 = fmul <8 x double> %v674, %v594
  %v682 = fmul <8 x double> %v677, %v597
  %v683 = fadd <8 x double> %v681, %v682
  %v684 = fadd <8 x double> %v534, %v683
  store <8 x double> %v684, ptr %v471
  %v685 = insertelement <1 x double> poison, double %v574, i32 0
  %v686 = shufflevector <1 x double> %v685, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v687 = fmul <8 x double> %v686, %v583
  %v688 = insertelement <1 x double> poison, double %v576, i32 0
  %v689 = shufflevector <1 x double> %v688, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v690 = fmul <8 x double> %v689, %v589
  %v691 = fadd <8 x double> %v687, %v690
  %v692 = fadd <8 x double> %v535, %v691
  store <8 x double> %v692, ptr %v472
  %v693 = fmul <8 x double> %v686, %v594
  %v694 = fmul <8 x double> %v689, %v597
  %v695 = fadd <8 x double> %v693, %v694
  %v696 = fadd <8 x double> %v536, %v695
  store <8 x double> %v696, ptr %v473
  %v697 = add nsw i64 %v516, 1
  store i64 %v697, ptr %v513
  br label %b514
b515:
  %v698 = load <8 x double>, ptr %v456
  %v699 = load <8 x double>, ptr %v457
  %v700 = load <8 x double>, ptr %v458
  %v701 = load <8 x double>, ptr %v459
  %v702 = load <8 x double>, ptr %v460
  %v703 = load <8 x double>, ptr %v461
  %v704 = load <8 x double>, ptr %v462
  %v705 = load <8 x double>, ptr %v463
  %v706 = load <8 x double>, ptr %v464
  %v707 = load <8 x double>, ptr %v465
  %v708 = load <8 x double>, ptr %v466
  %v709 = load <8 x double>, ptr %v467
  %v710 = load <8 x double>, ptr %v468
  %v711 = load <8 x double>, ptr %v469
  %v712 = load <8 x double>, ptr %v470
  %v713 = load <8 x double>, ptr %v471
  %v714 = load <8 x double>, ptr %v472
  %v715 = load <8 x double>, ptr %v473
  store <8 x double> %v698, ptr %v477, align 1
  store <8 x double> %v699, ptr %v479, align 1
  store <8 x double> %v700, ptr %v481, align 1
  store <8 x double> %v701, ptr %v483, align 1
  store <8 x double> %v702, ptr %v485, align 1
  store <8 x double> %v703, ptr %v487, align 1
  store <8 x double> %v704, ptr %v489, align 1
  store <8 x double> %v705, ptr %v491, align 1
  store <8 x double> %v706, ptr %v493, align 1
  store <8 x double> %v707, ptr %v495, align 1
  store <8 x double> %v708, ptr %v497, align 1
  store <8 x double> %v709, ptr %v499, align 1
  store <8 x double> %v710, ptr %v501, align 1
  store <8 x double> %v711, ptr %v503, align 1
  store <8 x double> %v712, ptr %v505, align 1
  store <8 x double> %v713, ptr %v507, align 1
  store <8 x double> %v714, ptr %v509, align 1
  store <8 x double> %v715, ptr %v511, align 1
  %v716 = add nsw i64 %v453, 1
  store i64 %v716, ptr %v450
  br label %b451
b452:
  %v717 = add nsw i64 %v447, 1
  store i64 %v717, ptr %v444
  br label %b445
b446:
  store i64 0, ptr %v718
  br label %b719
b719:
  %v721 = load i64, ptr %v718
  %v722 = icmp sge i64 %v721, 18
  br i1 %v722, label %b720, label %b723
b723:
  %v724 = load i64, ptr %v1
  %v725 = sub i64 %v724, 22
  store i64 %v725, ptr %v1
  %v726 = load i64, ptr %v1
  %v727 = icmp slt i64 %v726, 0
  br i1 %v727, label %b728, label %b729, !prof !0
b728:
  store i64 524288, ptr %v1
  %v730 = call i64 @thalweg_poll(i64 %a0)
  %v731 = icmp slt i64 %v730, 0
  br i1 %v731, label %b732, label %b733
b732:
  store i64 %v730, ptr %v0
  br label %b2
b734:
  br label %b733
b733:
  br label %b729
b729:
  %v736 = mul i64 %v721, -1
  %v737 = add i64 %v736, 18
  %v738 = icmp sle i64 8, %v737
  br i1 %v738, label %b739, label %b740
b739:
  %v741 = mul i64 %v721, 384
  %v742 = getelementptr i8, ptr %v143, i64 %v741
  %v743 = getelementptr i8, ptr %v742, i64 80
  %v744 = load <8 x double>, ptr %v743, align 1
  %v745 = ashr i64 %v736, 3
  %v746 = mul i64 %v745, 8
  %v747 = sub i64 %v736, %v746
  %v748 = icmp sge i64 %v747, 6
  %v749 = zext i1 %v748 to i64
  %v750 = add i64 %v745, %v749
  %v751 = add i64 %v750, 2
  store i64 0, ptr %v752
  %v758 = mul i64 %v721, 392
  %v760 = getelementptr i8, ptr %v143, i64 %v758
  %v763 = mul i64 %v721, 152
  %v764 = getelementptr i8, ptr %v48, i64 %v763
  br label %b753
b753:
  %v755 = load i64, ptr %v752
  %v756 = icmp sge i64 %v755, %v751
  br i1 %v756, label %b754, label %b757
b757:
  %v759 = mul i64 %v755, 64
  %v761 = getelementptr i8, ptr %v760, i64 %v759
  %v762 = load <8 x double>, ptr %v761, align 1
  %v765 = getelementptr i8, ptr %v764, i64 %v759
  store <8 x double> %v762, ptr %v765, align 1
  %v766 = add nsw i64 %v755, 1
  store i64 %v766, ptr %v752
  br label %b753
b754:
  %v767 = mul i64 %v721, 144
  %v768 = getelementptr i8, ptr %v48, i64 %v767
  %v769 = getelementptr i8, ptr %v768, i64 80
  store <8 x double> %v744, ptr %v769, align 1
  br label %b735
b770:
  br label %b740
b740:
  store i64 %v721, ptr %v771
  %v784 = mul i64 %v721, 384
  %v786 = getelementptr i8, ptr %v143, i64 %v784
  %v789 = mul i64 %v721, 144
  %v790 = getelementptr i8, ptr %v48, i64 %v789
  br label %b772
b772:
  %v774 = load i64, ptr %v771
  %v775 = icmp sge i64 %v774, 18
  br i1 %v775, label %b773, label %b776
b776:
  %v777 = mul i64 %v774, -1
  %v778 = add i64 %v777, 18
  %v779 = call i64 @llvm.smin.i64(i64 8, i64 %v778)
  %v780 = trunc i64 %v779 to i32
  %v781 = insertelement <1 x i32> poison, i32 %v780, i32 0
  %v782 = shufflevector <1 x i32> %v781, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v783 = icmp slt <8 x i32> %v364, %v782
  %v785 = mul i64 %v774, 8
  %v787 = getelementptr i8, ptr %v786, i64 %v785
  %v788 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v787, i32 1, <8 x i1> %v783, <8 x double> zeroinitializer)
  %v791 = getelementptr i8, ptr %v790, i64 %v785
  call void @llvm.masked.store.v8f64.p0(<8 x double> %v788, ptr %v791, i32 1, <8 x i1> %v783)
  %v792 = add nsw i64 %v774, 8
  store i64 %v792, ptr %v771
  br label %b772
b773:
  br label %b735
b735:
  %v793 = add nsw i64 %v721, 1
  store i64 %v793, ptr %v718
  br label %b719
b720:
  store i64 0, ptr %v0
  br label %b2
b794:
  br label %b2
b2:
  %v795 = load i64, ptr %v0
  ret i64 %v795
b796:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
