declare double @llvm.fabs.f64(double)
declare i1 @thalweg_claim(i64, i64)
declare i64 @thalweg_poll(i64)
declare i64 @llvm.smin.i64(i64, i64)
declare i64 @thalweg_fork(i64, i64, i64, i64, i64, i64)
declare i64 @llvm.cttz.i64(i64, i1)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v109 = alloca i1
  %v155 = alloca [7688 x i8], align 64
  %v156 = alloca i64
  %v230 = alloca [10 x i64], align 64
  %v260 = alloca i64
  %v266 = alloca [6728 x i8], align 64
  %v267 = alloca i64
  %v301 = alloca i64
  %v336 = alloca i64
  %v368 = alloca i64
  %v378 = alloca i64
  %v392 = alloca i64
  %v406 = alloca i64
  %v574 = alloca i64
  %v591 = alloca <8 x double>
  %v595 = alloca <8 x double>
  %v597 = alloca <8 x double>
  %v600 = alloca <8 x double>
  %v604 = alloca i64
  %v616 = alloca i64
  %v687 = alloca i64
  %v693 = alloca [10 x i64], align 64
  %v712 = alloca i64
  %v718 = alloca [6728 x i8], align 64
  %v719 = alloca i64
  %v753 = alloca i64
  %v788 = alloca i64
  %v820 = alloca i64
  %v830 = alloca i64
  %v844 = alloca i64
  %v858 = alloca i64
  %v1026 = alloca i64
  %v1043 = alloca <8 x double>
  %v1047 = alloca <8 x double>
  %v1049 = alloca <8 x double>
  %v1052 = alloca <8 x double>
  %v1056 = alloca i64
  %v1068 = alloca i64
  %v1083 = alloca [7688 x i8], align 64
  %v1086 = alloca i64
  %v1098 = alloca [6728 x i8], align 64
  %v1099 = alloca [17 x i64], align 64
  %v1124 = alloca i64
  %v1134 = alloca i64
  %v1148 = alloca i64
  %v1162 = alloca i64
  %v1171 = alloca i64
  %v1181 = alloca i64
  %v1237 = alloca i64
  %v1285 = alloca i64
  %v1295 = alloca i64
  %v1305 = alloca i64
  %v1315 = alloca i64
  %v1327 = alloca i64
  %v1367 = alloca i64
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
  %v63 = getelementptr i8, ptr %v3, i64 184
  %v64 = load double, ptr %v63
  %v65 = getelementptr i8, ptr %v3, i64 192
  %v66 = load double, ptr %v65
  %v67 = getelementptr i8, ptr %v3, i64 200
  %v68 = load double, ptr %v67
  %v69 = getelementptr i8, ptr %v3, i64 208
  %v70 = load double, ptr %v69
  %v71 = icmp eq i64 %v16, 31
  %v72 = and i1 true, %v71
  %v73 = icmp eq i64 %v18, 248
  %v74 = icmp slt i64 31, 2
  %v75 = or i1 %v73, %v74
  %v76 = icmp eq i64 961, 0
  %v77 = or i1 %v75, %v76
  %v78 = and i1 %v72, %v77
  %v79 = icmp eq i64 %v20, 31
  %v80 = and i1 %v78, %v79
  %v81 = icmp eq i64 %v22, 8
  %v82 = or i1 %v81, %v74
  %v83 = or i1 %v82, %v76
  %v84 = and i1 %v80, %v83
  %v85 = icmp eq i64 %v35, 31
  %v86 = and i1 %v84, %v85
  %v87 = icmp eq i64 %v37, 248
  %v88 = or i1 %v87, %v74
  %v89 = or i1 %v88, %v76
  %v90 = and i1 %v86, %v89
  %v91 = icmp eq i64 %v39, 31
  %v92 = and i1 %v90, %v91
  %v93 = icmp eq i64 %v41, 8
  %v94 = or i1 %v93, %v74
  %v95 = or i1 %v94, %v76
  %v96 = and i1 %v92, %v95
  %v97 = icmp eq i64 %v54, 31
  %v98 = and i1 %v96, %v97
  %v99 = icmp eq i64 %v56, 248
  %v100 = or i1 %v99, %v74
  %v101 = or i1 %v100, %v76
  %v102 = and i1 %v98, %v101
  %v103 = icmp eq i64 %v58, 31
  %v104 = and i1 %v102, %v103
  %v105 = icmp eq i64 %v60, 8
  %v106 = or i1 %v105, %v74
  %v107 = or i1 %v106, %v76
  %v108 = and i1 %v104, %v107
  store i1 %v108, ptr %v109
  %v110 = getelementptr i8, ptr %v10, i64 8
  %v111 = load i64, ptr %v110
  %v112 = add i64 %v111, 0
  %v113 = add i64 %v111, 7688
  %v114 = getelementptr i8, ptr %v29, i64 8
  %v115 = load i64, ptr %v114
  %v116 = add i64 %v115, 0
  %v117 = add i64 %v115, 7688
  %v118 = icmp sle i64 %v113, %v116
  %v119 = icmp sle i64 %v117, %v112
  %v120 = or i1 %v118, %v119
  %v121 = or i1 %v76, %v76
  %v122 = or i1 %v120, %v121
  %v123 = load i1, ptr %v109
  %v124 = and i1 %v123, %v122
  store i1 %v124, ptr %v109
  %v125 = load i64, ptr %v110
  %v126 = add i64 %v125, 0
  %v127 = add i64 %v125, 7688
  %v128 = getelementptr i8, ptr %v48, i64 8
  %v129 = load i64, ptr %v128
  %v130 = add i64 %v129, 0
  %v131 = add i64 %v129, 7688
  %v132 = icmp sle i64 %v127, %v130
  %v133 = icmp sle i64 %v131, %v126
  %v134 = or i1 %v132, %v133
  %v135 = or i1 %v134, %v121
  %v136 = load i1, ptr %v109
  %v137 = and i1 %v136, %v135
  store i1 %v137, ptr %v109
  %v138 = load i64, ptr %v114
  %v139 = add i64 %v138, 0
  %v140 = add i64 %v138, 7688
  %v141 = load i64, ptr %v128
  %v142 = add i64 %v141, 0
  %v143 = add i64 %v141, 7688
  %v144 = icmp sle i64 %v140, %v142
  %v145 = icmp sle i64 %v143, %v139
  %v146 = or i1 %v144, %v145
  %v147 = or i1 %v146, %v121
  %v148 = load i1, ptr %v109
  %v149 = and i1 %v148, %v147
  store i1 %v149, ptr %v109
  %v150 = load i1, ptr %v109
  %v151 = xor i1 %v150, -1
  br i1 %v151, label %b152, label %b153, !prof !0
b152:
  ret i64 -1
b154:
  br label %b153
b153:
  store i64 0, ptr %v156
  br label %b157
b157:
  %v159 = load i64, ptr %v156
  %v160 = icmp sge i64 %v159, 30
  br i1 %v160, label %b158, label %b161
b161:
  %v162 = mul i64 %v159, 256
  %v163 = getelementptr i8, ptr %v155, i64 %v162
  store <32 x double> splat (double 0x0000000000000000), ptr %v163, align 1
  %v164 = add nsw i64 %v159, 1
  store i64 %v164, ptr %v156
  br label %b157
b158:
  %v165 = getelementptr i8, ptr %v155, i64 7624
  store <8 x double> splat (double 0x0000000000000000), ptr %v165, align 1
  %v166 = fmul double 0x4000000000000000, %v68
  %v167 = fmul double 0x4000000000000000, %v70
  %v168 = fmul double %v70, %v70
  %v169 = call double @llvm.fabs.f64(double %v168)
  %v170 = fcmp oeq double %v169, 0x7FF0000000000000
  %v171 = call double @llvm.fabs.f64(double %v70)
  %v172 = fcmp olt double %v171, 0x7FF0000000000000
  %v173 = and i1 %v170, %v172
  %v174 = xor i1 %v173, -1
  %v175 = xor i1 %v174, -1
  br i1 %v175, label %b176, label %b177, !prof !0
b176:
  %v178 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v178, label %b179, label %b180
b179:
  store atomic i64 -5, ptr %v3 release, align 8
  br label %b180
b180:
  store i64 -5, ptr %v0
  br label %b2
b181:
  br label %b177
b177:
  %v182 = fmul double %v68, %v68
  %v183 = call double @llvm.fabs.f64(double %v182)
  %v184 = fcmp oeq double %v183, 0x7FF0000000000000
  %v185 = call double @llvm.fabs.f64(double %v68)
  %v186 = fcmp olt double %v185, 0x7FF0000000000000
  %v187 = and i1 %v184, %v186
  %v188 = xor i1 %v187, -1
  %v189 = xor i1 %v188, -1
  br i1 %v189, label %b190, label %b191, !prof !0
b190:
  %v192 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v192, label %b193, label %b194
b193:
  store atomic i64 -6, ptr %v3 release, align 8
  br label %b194
b194:
  store i64 -6, ptr %v0
  br label %b2
b195:
  br label %b191
b191:
  %v196 = fadd double %v182, %v168
  %v197 = fmul double 0x4000000000000000, %v196
  %v198 = fmul double 0x4000000000000000, %v62
  %v199 = fmul double %v198, %v68
  %v200 = fdiv double %v66, %v199
  %v201 = fmul double %v198, %v70
  %v202 = fdiv double %v66, %v201
  %v203 = fmul double %v64, %v66
  %v204 = fdiv double %v203, %v182
  %v205 = fdiv double %v203, %v168
  %v207 = fcmp une double %v199, 0x0000000000000000
  %v208 = fcmp une double %v201, 0x0000000000000000
  %v209 = and i1 %v207, %v208
  %v210 = and i1 %v209, %v188
  %v211 = fcmp une double %v182, 0x0000000000000000
  %v212 = and i1 %v210, %v211
  %v213 = and i1 %v212, %v174
  %v214 = fcmp une double %v168, 0x0000000000000000
  %v215 = and i1 %v213, %v214
  %v216 = xor i1 %v215, -1
  br i1 %v216, label %b217, label %b218
b217:
  %v219 = load i64, ptr %v1
  %v220 = sub i64 %v219, 14935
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
  store ptr %v6, ptr %v230
  %v231 = getelementptr i8, ptr %v230, i64 8
  store i64 %v8, ptr %v231
  %v232 = getelementptr i8, ptr %v230, i64 16
  store ptr %v25, ptr %v232
  %v233 = getelementptr i8, ptr %v230, i64 24
  store i64 %v27, ptr %v233
  %v234 = getelementptr i8, ptr %v230, i64 32
  store double %v62, ptr %v234
  %v235 = getelementptr i8, ptr %v230, i64 40
  store double %v66, ptr %v235
  %v236 = getelementptr i8, ptr %v230, i64 48
  store ptr %v155, ptr %v236
  %v237 = getelementptr i8, ptr %v230, i64 56
  store i64 0, ptr %v237
  %v238 = getelementptr i8, ptr %v230, i64 64
  store double %v166, ptr %v238
  %v239 = getelementptr i8, ptr %v230, i64 72
  store double %v167, ptr %v239
  %v240 = ptrtoint ptr %v230 to i64
  %v241 = icmp sgt i64 29, 0
  br i1 %v241, label %b242, label %b243
b242:
  %v244 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task1_line101 to i64), i64 %v240, i64 %a0, i64 29, i64 14935, i64 1)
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
  %v249 = load i64, ptr %v1
  %v250 = sub i64 %v249, 48648
  store i64 %v250, ptr %v1
  %v251 = load i64, ptr %v1
  %v252 = icmp slt i64 %v251, 0
  br i1 %v252, label %b253, label %b254, !prof !0
b253:
  store i64 524288, ptr %v1
  %v255 = call i64 @thalweg_poll(i64 %a0)
  %v256 = icmp slt i64 %v255, 0
  br i1 %v256, label %b257, label %b258
b257:
  store i64 %v255, ptr %v0
  br label %b2
b259:
  br label %b258
b258:
  br label %b254
b254:
  store i64 0, ptr %v260
  %v287 = insertelement <1 x double> poison, double %v168, i32 0
  %v288 = shufflevector <1 x double> %v287, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v291 = insertelement <1 x double> poison, double %v182, i32 0
  %v292 = shufflevector <1 x double> %v291, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v298 = insertelement <1 x double> poison, double %v197, i32 0
  %v299 = shufflevector <1 x double> %v298, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v324 = shufflevector <1 x double> %v287, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v327 = shufflevector <1 x double> %v291, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v333 = shufflevector <1 x double> %v298, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v580 = trunc <8 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7> to <8 x i32>
  %v602 = getelementptr i8, ptr %v44, i64 432
  %v628 = getelementptr i8, ptr %v44, i64 184
  %v629 = getelementptr i8, ptr %v44, i64 7624
  br label %b261
b261:
  %v263 = load i64, ptr %v260
  %v264 = icmp sge i64 %v263, 8
  br i1 %v264, label %b262, label %b265
b265:
  store i64 0, ptr %v267
  br label %b268
b268:
  %v270 = load i64, ptr %v267
  %v271 = icmp sge i64 %v270, 29
  br i1 %v271, label %b269, label %b272
b272:
  %v273 = mul i64 %v270, 248
  %v274 = getelementptr i8, ptr %v44, i64 %v273
  %v275 = getelementptr i8, ptr %v274, i64 432
  %v276 = load <8 x double>, ptr %v275, align 1
  %v277 = getelementptr i8, ptr %v274, i64 416
  %v278 = load <8 x double>, ptr %v277, align 1
  %v279 = getelementptr i8, ptr %v274, i64 672
  %v280 = load <8 x double>, ptr %v279, align 1
  %v281 = getelementptr i8, ptr %v274, i64 176
  %v282 = load <8 x double>, ptr %v281, align 1
  %v283 = getelementptr i8, ptr %v155, i64 %v273
  %v284 = getelementptr i8, ptr %v283, i64 424
  %v285 = load <8 x double>, ptr %v284, align 1
  %v286 = fadd <8 x double> %v276, %v278
  %v289 = fmul <8 x double> %v286, %v288
  %v290 = fadd <8 x double> %v280, %v282
  %v293 = fmul <8 x double> %v290, %v292
  %v294 = fadd <8 x double> %v289, %v293
  %v295 = fmul <8 x double> %v285, %v292
  %v296 = fmul <8 x double> %v295, %v288
  %v297 = fsub <8 x double> %v294, %v296
  %v300 = fdiv <8 x double> %v297, %v299
  store i64 0, ptr %v301
  %v320 = mul i64 %v270, 232
  %v321 = getelementptr i8, ptr %v266, i64 %v320
  br label %b302
b302:
  %v304 = load i64, ptr %v301
  %v305 = icmp sge i64 %v304, 1
  br i1 %v305, label %b303, label %b306
b306:
  %v307 = mul i64 %v304, 128
  %v308 = getelementptr i8, ptr %v274, i64 %v307
  %v309 = getelementptr i8, ptr %v308, i64 264
  %v310 = load <16 x double>, ptr %v309, align 1
  %v311 = getelementptr i8, ptr %v308, i64 248
  %v312 = load <16 x double>, ptr %v311, align 1
  %v313 = getelementptr i8, ptr %v308, i64 504
  %v314 = load <16 x double>, ptr %v313, align 1
  %v315 = getelementptr i8, ptr %v308, i64 8
  %v316 = load <16 x double>, ptr %v315, align 1
  %v317 = getelementptr i8, ptr %v283, i64 %v307
  %v318 = getelementptr i8, ptr %v317, i64 256
  %v319 = load <16 x double>, ptr %v318, align 1
  %v322 = getelementptr i8, ptr %v321, i64 %v307
  %v323 = fadd <16 x double> %v310, %v312
  %v325 = fmul <16 x double> %v323, %v324
  %v326 = fadd <16 x double> %v314, %v316
  %v328 = fmul <16 x double> %v326, %v327
  %v329 = fadd <16 x double> %v325, %v328
  %v330 = fmul <16 x double> %v319, %v327
  %v331 = fmul <16 x double> %v330, %v324
  %v332 = fsub <16 x double> %v329, %v331
  %v334 = fdiv <16 x double> %v332, %v333
  store <16 x double> %v334, ptr %v322, align 1
  %v335 = add nsw i64 %v304, 1
  store i64 %v335, ptr %v301
  br label %b302
b303:
  store i64 16, ptr %v336
  br label %b337
b337:
  %v339 = load i64, ptr %v336
  %v340 = icmp sge i64 %v339, 24
  br i1 %v340, label %b338, label %b341
b341:
  %v342 = mul i64 %v339, 8
  %v343 = getelementptr i8, ptr %v274, i64 %v342
  %v344 = getelementptr i8, ptr %v343, i64 264
  %v345 = load <8 x double>, ptr %v344, align 1
  %v346 = getelementptr i8, ptr %v343, i64 248
  %v347 = load <8 x double>, ptr %v346, align 1
  %v348 = getelementptr i8, ptr %v343, i64 504
  %v349 = load <8 x double>, ptr %v348, align 1
  %v350 = getelementptr i8, ptr %v343, i64 8
  %v351 = load <8 x double>, ptr %v350, align 1
  %v352 = getelementptr i8, ptr %v283, i64 %v342
  %v353 = getelementptr i8, ptr %v352, i64 256
  %v354 = load <8 x double>, ptr %v353, align 1
  %v355 = getelementptr i8, ptr %v321, i64 %v342
  %v356 = fadd <8 x double> %v345, %v347
  %v357 = fmul <8 x double> %v356, %v288
  %v358 = fadd <8 x double> %v349, %v351
  %v359 = fmul <8 x double> %v358, %v292
  %v360 = fadd <8 x double> %v357, %v359
  %v361 = fmul <8 x double> %v354, %v292
  %v362 = fmul <8 x double> %v361, %v288
  %v363 = fsub <8 x double> %v360, %v362
  %v364 = fdiv <8 x double> %v363, %v299
  store <8 x double> %v364, ptr %v355, align 1
  %v365 = add nsw i64 %v339, 8
  store i64 %v365, ptr %v336
  br label %b337
b338:
  %v366 = getelementptr i8, ptr %v321, i64 168
  store <8 x double> %v300, ptr %v366, align 1
  %v367 = add nsw i64 %v270, 1
  store i64 %v367, ptr %v267
  br label %b268
b269:
  store i64 0, ptr %v368
  br label %b369
b369:
  %v371 = load i64, ptr %v368
  %v372 = icmp sge i64 %v371, 29
  br i1 %v372, label %b370, label %b373
b373:
  %v374 = mul i64 %v371, 232
  %v375 = getelementptr i8, ptr %v266, i64 %v374
  %v376 = getelementptr i8, ptr %v375, i64 168
  %v377 = load <8 x double>, ptr %v376, align 1
  store i64 0, ptr %v378
  %v387 = mul i64 %v371, 248
  %v388 = getelementptr i8, ptr %v44, i64 %v387
  br label %b379
b379:
  %v381 = load i64, ptr %v378
  %v382 = icmp sge i64 %v381, 1
  br i1 %v382, label %b380, label %b383
b383:
  %v384 = mul i64 %v381, 128
  %v385 = getelementptr i8, ptr %v375, i64 %v384
  %v386 = load <16 x double>, ptr %v385, align 1
  %v389 = getelementptr i8, ptr %v388, i64 %v384
  %v390 = getelementptr i8, ptr %v389, i64 256
  store <16 x double> %v386, ptr %v390, align 1
  %v391 = add nsw i64 %v381, 1
  store i64 %v391, ptr %v378
  br label %b379
b380:
  store i64 16, ptr %v392
  br label %b393
b393:
  %v395 = load i64, ptr %v392
  %v396 = icmp sge i64 %v395, 24
  br i1 %v396, label %b394, label %b397
b397:
  %v398 = mul i64 %v395, 8
  %v399 = getelementptr i8, ptr %v375, i64 %v398
  %v400 = load <8 x double>, ptr %v399, align 1
  %v401 = getelementptr i8, ptr %v388, i64 %v398
  %v402 = getelementptr i8, ptr %v401, i64 256
  store <8 x double> %v400, ptr %v402, align 1
  %v403 = add nsw i64 %v395, 8
  store i64 %v403, ptr %v392
  br label %b393
b394:
  %v404 = getelementptr i8, ptr %v388, i64 424
  store <8 x double> %v377, ptr %v404, align 1
  %v405 = add nsw i64 %v371, 1
  store i64 %v405, ptr %v368
  br label %b369
b370:
  store i64 0, ptr %v406
  br label %b407
b407:
  %v409 = load i64, ptr %v406
  %v410 = icmp sge i64 %v409, 1
  br i1 %v410, label %b408, label %b411
b411:
  %v412 = mul i64 %v409, 3968
  %v413 = getelementptr i8, ptr %v44, i64 %v412
  %v414 = getelementptr i8, ptr %v413, i64 8
  %v415 = getelementptr i8, ptr %v414, i64 248
  %v416 = getelementptr i8, ptr %v414, i64 496
  %v417 = getelementptr i8, ptr %v414, i64 744
  %v418 = getelementptr i8, ptr %v414, i64 992
  %v419 = getelementptr i8, ptr %v414, i64 1240
  %v420 = getelementptr i8, ptr %v414, i64 1488
  %v421 = getelementptr i8, ptr %v414, i64 1736
  %v422 = getelementptr i8, ptr %v414, i64 1984
  %v423 = getelementptr i8, ptr %v414, i64 2232
  %v424 = getelementptr i8, ptr %v414, i64 2480
  %v425 = getelementptr i8, ptr %v414, i64 2728
  %v426 = getelementptr i8, ptr %v414, i64 2976
  %v427 = getelementptr i8, ptr %v414, i64 3224
  %v428 = getelementptr i8, ptr %v414, i64 3472
  %v429 = getelementptr i8, ptr %v414, i64 3720
  %v430 = load double, ptr %v414, align 1
  %v431 = load double, ptr %v415, align 1
  %v432 = load double, ptr %v416, align 1
  %v433 = load double, ptr %v417, align 1
  %v434 = load double, ptr %v418, align 1
  %v435 = load double, ptr %v419, align 1
  %v436 = load double, ptr %v420, align 1
  %v437 = load double, ptr %v421, align 1
  %v438 = load double, ptr %v422, align 1
  %v439 = load double, ptr %v423, align 1
  %v440 = load double, ptr %v424, align 1
  %v441 = load double, ptr %v425, align 1
  %v442 = load double, ptr %v426, align 1
  %v443 = load double, ptr %v427, align 1
  %v444 = load double, ptr %v428, align 1
  %v445 = load double, ptr %v429, align 1
  %v446 = insertelement <16 x double> poison, double %v430, i32 0
  %v447 = insertelement <16 x double> %v446, double %v431, i32 1
  %v448 = insertelement <16 x double> %v447, double %v432, i32 2
  %v449 = insertelement <16 x double> %v448, double %v433, i32 3
  %v450 = insertelement <16 x double> %v449, double %v434, i32 4
  %v451 = insertelement <16 x double> %v450, double %v435, i32 5
  %v452 = insertelement <16 x double> %v451, double %v436, i32 6
  %v453 = insertelement <16 x double> %v452, double %v437, i32 7
  %v454 = insertelement <16 x double> %v453, double %v438, i32 8
  %v455 = insertelement <16 x double> %v454, double %v439, i32 9
  %v456 = insertelement <16 x double> %v455, double %v440, i32 10
  %v457 = insertelement <16 x double> %v456, double %v441, i32 11
  %v458 = insertelement <16 x double> %v457, double %v442, i32 12
  %v459 = insertelement <16 x double> %v458, double %v443, i32 13
  %v460 = insertelement <16 x double> %v459, double %v444, i32 14
  %v461 = insertelement <16 x double> %v460, double %v445, i32 15
  %v462 = getelementptr i8, ptr %v413, i64 248
  %v463 = getelementptr i8, ptr %v413, i64 496
  %v464 = getelementptr i8, ptr %v413, i64 744
  %v465 = getelementptr i8, ptr %v413, i64 992
  %v466 = getelementptr i8, ptr %v413, i64 1240
  %v467 = getelementptr i8, ptr %v413, i64 1488
  %v468 = getelementptr i8, ptr %v413, i64 1736
  %v469 = getelementptr i8, ptr %v413, i64 1984
  %v470 = getelementptr i8, ptr %v413, i64 2232
  %v471 = getelementptr i8, ptr %v413, i64 2480
  %v472 = getelementptr i8, ptr %v413, i64 2728
  %v473 = getelementptr i8, ptr %v413, i64 2976
  %v474 = getelementptr i8, ptr %v413, i64 3224
  %v475 = getelementptr i8, ptr %v413, i64 3472
  %v476 = getelementptr i8, ptr %v413, i64 3720
  %v477 = extractelement <16 x double> %v461, i32 0
  store double %v477, ptr %v413, align 1
  %v478 = extractelement <16 x double> %v461, i32 1
  store double %v478, ptr %v462, align 1
  %v479 = extractelement <16 x double> %v461, i32 2
  store double %v479, ptr %v463, align 1
  %v480 = extractelement <16 x double> %v461, i32 3
  store double %v480, ptr %v464, align 1
  %v481 = extractelement <16 x double> %v461, i32 4
  store double %v481, ptr %v465, align 1
  %v482 = extractelement <16 x double> %v461, i32 5
  store double %v482, ptr %v466, align 1
  %v483 = extractelement <16 x double> %v461, i32 6
  store double %v483, ptr %v467, align 1
  %v484 = extractelement <16 x double> %v461, i32 7
  store double %v484, ptr %v468, align 1
  %v485 = extractelement <16 x double> %v461, i32 8
  store double %v485, ptr %v469, align 1
  %v486 = extractelement <16 x double> %v461, i32 9
  store double %v486, ptr %v470, align 1
  %v487 = extractelement <16 x double> %v461, i32 10
  store double %v487, ptr %v471, align 1
  %v488 = extractelement <16 x double> %v461, i32 11
  store double %v488, ptr %v472, align 1
  %v489 = extractelement <16 x double> %v461, i32 12
  store double %v489, ptr %v473, align 1
  %v490 = extractelement <16 x double> %v461, i32 13
  store double %v490, ptr %v474, align 1
  %v491 = extractelement <16 x double> %v461, i32 14
  store double %v491, ptr %v475, align 1
  %v492 = extractelement <16 x double> %v461, i32 15
  store double %v492, ptr %v476, align 1
  %v493 = getelementptr i8, ptr %v413, i64 232
  %v494 = getelementptr i8, ptr %v493, i64 248
  %v495 = getelementptr i8, ptr %v493, i64 496
  %v496 = getelementptr i8, ptr %v493, i64 744
  %v497 = getelementptr i8, ptr %v493, i64 992
  %v498 = getelementptr i8, ptr %v493, i64 1240
  %v499 = getelementptr i8, ptr %v493, i64 1488
  %v500 = getelementptr i8, ptr %v493, i64 1736
  %v501 = getelementptr i8, ptr %v493, i64 1984
  %v502 = getelementptr i8, ptr %v493, i64 2232
  %v503 = getelementptr i8, ptr %v493, i64 2480
  %v504 = getelementptr i8, ptr %v493, i64 2728
  %v505 = getelementptr i8, ptr %v493, i64 2976
  %v506 = getelementptr i8, ptr %v493, i64 3224
  %v507 = getelementptr i8, ptr %v493, i64 3472
  %v508 = getelementptr i8, ptr %v493, i64 3720
  %v509 = load double, ptr %v493, align 1
  %v510 = load double, ptr %v494, align 1
  %v511 = load double, ptr %v495, align 1
  %v512 = load double, ptr %v496, align 1
  %v513 = load double, ptr %v497, align 1
  %v514 = load double, ptr %v498, align 1
  %v515 = load double, ptr %v499, align 1
  %v516 = load double, ptr %v500, align 1
  %v517 = load double, ptr %v501, align 1
  %v518 = load double, ptr %v502, align 1
  %v519 = load double, ptr %v503, align 1
  %v520 = load double, ptr %v504, align 1
  %v521 = load double, ptr %v505, align 1
  %v522 = load double, ptr %v506, align 1
  %v523 = load double, ptr %v507, align 1
  %v524 = load double, ptr %v508, align 1
  %v525 = insertelement <16 x double> poison, double %v509, i32 0
  %v526 = insertelement <16 x double> %v525, double %v510, i32 1
  %v527 = insertelement <16 x double> %v526, double %v511, i32 2
  %v528 = insertelement <16 x double> %v527, double %v512, i32 3
  %v529 = insertelement <16 x double> %v528, double %v513, i32 4
  %v530 = insertelement <16 x double> %v529, double %v514, i32 5
  %v531 = insertelement <16 x double> %v530, double %v515, i32 6
  %v532 = insertelement <16 x double> %v531, double %v516, i32 7
  %v533 = insertelement <16 x double> %v532, double %v517, i32 8
  %v534 = insertelement <16 x double> %v533, double %v518, i32 9
  %v535 = insertelement <16 x double> %v534, double %v519, i32 10
  %v536 = insertelement <16 x double> %v535, double %v520, i32 11
  %v537 = insertelement <16 x double> %v536, double %v521, i32 12
  %v538 = insertelement <16 x double> %v537, double %v522, i32 13
  %v539 = insertelement <16 x double> %v538, double %v523, i32 14
  %v540 = insertelement <16 x double> %v539, double %v524, i32 15
  %v541 = getelementptr i8, ptr %v413, i64 240
  %v542 = getelementptr i8, ptr %v541, i64 248
  %v543 = getelementptr i8, ptr %v541, i64 496
  %v544 = getelementptr i8, ptr %v541, i64 744
  %v545 = getelementptr i8, ptr %v541, i64 992
  %v546 = getelementptr i8, ptr %v541, i64 1240
  %v547 = getelementptr i8, ptr %v541, i64 1488
  %v548 = getelementptr i8, ptr %v541, i64 1736
  %v549 = getelementptr i8, ptr %v541, i64 1984
  %v550 = getelementptr i8, ptr %v541, i64 2232
  %v551 = getelementptr i8, ptr %v541, i64 2480
  %v552 = getelementptr i8, ptr %v541, i64 2728
  %v553 = getelementptr i8, ptr %v541, i64 2976
  %v554 = getelementptr i8, ptr %v541, i64 3224
  %v555 = getelementptr i8, ptr %v541, i64 3472
  %v556 = getelementptr i8, ptr %v541, i64 3720
  %v557 = extractelement <16 x double> %v540, i32 0
  store double %v557, ptr %v541, align 1
  %v558 = extractelement <16 x double> %v540, i32 1
  store double %v558, ptr %v542, align 1
  %v559 = extractelement <16 x double> %v540, i32 2
  store double %v559, ptr %v543, align 1
  %v560 = extractelement <16 x double> %v540, i32 3
  store double %v560, ptr %v544, align 1
  %v561 = extractelement <16 x double> %v540, i32 4
  store double %v561, ptr %v545, align 1
  %v562 = extractelement <16 x double> %v540, i32 5
  store double %v562, ptr %v546, align 1
  %v563 = extractelement <16 x double> %v540, i32 6
  store double %v563, ptr %v547, align 1
  %v564 = extractelement <16 x double> %v540, i32 7
  store double %v564, ptr %v548, align 1
  %v565 = extractelement <16 x double> %v540, i32 8
  store double %v565, ptr %v549, align 1
  %v566 = extractelement <16 x double> %v540, i32 9
  store double %v566, ptr %v550, align 1
  %v567 = extractelement <16 x double> %v540, i32 10
  store double %v567, ptr %v551, align 1
  %v568 = extractelement <16 x double> %v540, i32 11
  store double %v568, ptr %v552, align 1
  %v569 = extractelement <16 x double> %v540, i32 12
  store double %v569, ptr %v553, align 1
  %v570 = extractelement <16 x double> %v540, i32 13
  store double %v570, ptr %v554, align 1
  %v571 = extractelement <16 x double> %v540, i32 14
  store double %v571, ptr %v555, align 1
  %v572 = extractelement <16 x double> %v540, i32 15
  store double %v572, ptr %v556, align 1
  %v573 = add nsw i64 %v409, 1
  store i64 %v573, ptr %v406
  br label %b407
b408:
  store i64 16, ptr %v574
  br label %b575
b575:
  %v577 = load i64, ptr %v574
  %v578 = icmp sge i64 %v577, 31
  br i1 %v578, label %b576, label %b579
b579:
  %v581 = mul i64 %v577, -1
  %v582 = add i64 %v581, 31
  %v583 = call i64 @llvm.smin.i64(i64 8, i64 %v582)
  %v584 = trunc i64 %v583 to i32
  %v585 = insertelement <1 x i32> poison, i32 %v584, i32 0
  %v586 = shufflevector <1 x i32> %v585, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v587 = icmp slt <8 x i32> %v580, %v586
  %v588 = mul i64 %v577, 248
  %v589 = getelementptr i8, ptr %v44, i64 %v588
  %v590 = getelementptr i8, ptr %v589, i64 8
  store <8 x double> zeroinitializer, ptr %v591
  %v592 = bitcast <8 x i1> %v587 to i8
  %v593 = zext i8 %v592 to i64
  call void @copy_lanes_i64(ptr %v591, i64 8, ptr %v590, i64 248, i64 %v593)
  %v594 = load <8 x double>, ptr %v591
  store <8 x double> %v594, ptr %v595
  call void @copy_lanes_i64(ptr %v589, i64 248, ptr %v595, i64 8, i64 %v593)
  %v596 = getelementptr i8, ptr %v589, i64 232
  store <8 x double> zeroinitializer, ptr %v597
  call void @copy_lanes_i64(ptr %v597, i64 8, ptr %v596, i64 248, i64 %v593)
  %v598 = load <8 x double>, ptr %v597
  %v599 = getelementptr i8, ptr %v589, i64 240
  store <8 x double> %v598, ptr %v600
  call void @copy_lanes_i64(ptr %v599, i64 248, ptr %v600, i64 8, i64 %v593)
  %v601 = add nsw i64 %v577, 8
  store i64 %v601, ptr %v574
  br label %b575
b576:
  %v603 = load <8 x double>, ptr %v602, align 1
  store i64 0, ptr %v604
  br label %b605
b605:
  %v607 = load i64, ptr %v604
  %v608 = icmp sge i64 %v607, 1
  br i1 %v608, label %b606, label %b609
b609:
  %v610 = mul i64 %v607, 128
  %v611 = getelementptr i8, ptr %v44, i64 %v610
  %v612 = getelementptr i8, ptr %v611, i64 248
  %v613 = load <16 x double>, ptr %v612, align 1
  store <16 x double> %v613, ptr %v611, align 1
  %v614 = getelementptr i8, ptr %v611, i64 7440
  store <16 x double> splat (double 0x0000000000000000), ptr %v614, align 1
  %v615 = add nsw i64 %v607, 1
  store i64 %v615, ptr %v604
  br label %b605
b606:
  store i64 16, ptr %v616
  br label %b617
b617:
  %v619 = load i64, ptr %v616
  %v620 = icmp sge i64 %v619, 24
  br i1 %v620, label %b618, label %b621
b621:
  %v622 = mul i64 %v619, 8
  %v623 = getelementptr i8, ptr %v44, i64 %v622
  %v624 = getelementptr i8, ptr %v623, i64 248
  %v625 = load <8 x double>, ptr %v624, align 1
  store <8 x double> %v625, ptr %v623, align 1
  %v626 = getelementptr i8, ptr %v623, i64 7440
  store <8 x double> splat (double 0x0000000000000000), ptr %v626, align 1
  %v627 = add nsw i64 %v619, 8
  store i64 %v627, ptr %v616
  br label %b617
b618:
  store <8 x double> %v603, ptr %v628, align 1
  store <8 x double> splat (double 0x0000000000000000), ptr %v629, align 1
  %v630 = add nsw i64 %v263, 1
  store i64 %v630, ptr %v260
  br label %b261
b262:
  %v631 = xor i1 %v207, -1
  br i1 %v631, label %b632, label %b633, !prof !0
b632:
  %v634 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v634, label %b635, label %b636
b635:
  store atomic i64 -7, ptr %v3 release, align 8
  br label %b636
b636:
  store i64 -7, ptr %v0
  br label %b2
b637:
  br label %b633
b633:
  %v638 = xor i1 %v208, -1
  br i1 %v638, label %b639, label %b640, !prof !0
b639:
  %v641 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v641, label %b642, label %b643
b642:
  store atomic i64 -8, ptr %v3 release, align 8
  br label %b643
b643:
  store i64 -8, ptr %v0
  br label %b2
b644:
  br label %b640
b640:
  br i1 %v189, label %b645, label %b646, !prof !0
b645:
  %v647 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v647, label %b648, label %b649
b648:
  store atomic i64 -9, ptr %v3 release, align 8
  br label %b649
b649:
  store i64 -9, ptr %v0
  br label %b2
b650:
  br label %b646
b646:
  %v651 = xor i1 %v211, -1
  br i1 %v651, label %b652, label %b653, !prof !0
b652:
  %v654 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v654, label %b655, label %b656
b655:
  store atomic i64 -10, ptr %v3 release, align 8
  br label %b656
b656:
  store i64 -10, ptr %v0
  br label %b2
b657:
  br label %b653
b653:
  br i1 %v175, label %b658, label %b659, !prof !0
b658:
  %v660 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v660, label %b661, label %b662
b661:
  store atomic i64 -11, ptr %v3 release, align 8
  br label %b662
b662:
  store i64 -11, ptr %v0
  br label %b2
b663:
  br label %b659
b659:
  %v664 = xor i1 %v214, -1
  br i1 %v664, label %b665, label %b666, !prof !0
b665:
  %v667 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v667, label %b668, label %b669
b668:
  store atomic i64 -12, ptr %v3 release, align 8
  br label %b669
b669:
  store i64 -12, ptr %v0
  br label %b2
b670:
  br label %b666
b666:
  %v671 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v671, label %b672, label %b673
b672:
  store atomic i64 -13, ptr %v3 release, align 8
  br label %b673
b673:
  store i64 -13, ptr %v0
  br label %b2
b674:
  br label %b206
b675:
  br label %b218
b218:
  br label %b206
b206:
  %v676 = load i64, ptr %v1
  %v677 = sub i64 %v676, 256530
  store i64 %v677, ptr %v1
  %v678 = load i64, ptr %v1
  %v679 = icmp slt i64 %v678, 0
  br i1 %v679, label %b680, label %b681, !prof !0
b680:
  store i64 524288, ptr %v1
  %v682 = call i64 @thalweg_poll(i64 %a0)
  %v683 = icmp slt i64 %v682, 0
  br i1 %v683, label %b684, label %b685
b684:
  store i64 %v682, ptr %v0
  br label %b2
b686:
  br label %b685
b685:
  br label %b681
b681:
  store i64 0, ptr %v687
  %v694 = getelementptr i8, ptr %v693, i64 8
  %v695 = getelementptr i8, ptr %v693, i64 16
  %v696 = getelementptr i8, ptr %v693, i64 24
  %v697 = getelementptr i8, ptr %v693, i64 32
  %v698 = getelementptr i8, ptr %v693, i64 40
  %v699 = getelementptr i8, ptr %v693, i64 48
  %v700 = getelementptr i8, ptr %v693, i64 56
  %v701 = getelementptr i8, ptr %v693, i64 64
  %v702 = getelementptr i8, ptr %v693, i64 72
  %v703 = ptrtoint ptr %v693 to i64
  %v704 = icmp sgt i64 29, 0
  %v739 = insertelement <1 x double> poison, double %v168, i32 0
  %v740 = shufflevector <1 x double> %v739, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v743 = insertelement <1 x double> poison, double %v182, i32 0
  %v744 = shufflevector <1 x double> %v743, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v750 = insertelement <1 x double> poison, double %v197, i32 0
  %v751 = shufflevector <1 x double> %v750, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v776 = shufflevector <1 x double> %v739, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v779 = shufflevector <1 x double> %v743, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v785 = shufflevector <1 x double> %v750, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v1032 = trunc <8 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7> to <8 x i32>
  %v1054 = getelementptr i8, ptr %v44, i64 432
  %v1080 = getelementptr i8, ptr %v44, i64 184
  %v1081 = getelementptr i8, ptr %v44, i64 7624
  %v1084 = getelementptr i8, ptr %v6, i64 7624
  %v1097 = getelementptr i8, ptr %v1083, i64 7624
  %v1100 = getelementptr i8, ptr %v1099, i64 8
  %v1101 = getelementptr i8, ptr %v1099, i64 16
  %v1102 = getelementptr i8, ptr %v1099, i64 24
  %v1103 = getelementptr i8, ptr %v1099, i64 32
  %v1104 = getelementptr i8, ptr %v1099, i64 40
  %v1105 = getelementptr i8, ptr %v1099, i64 48
  %v1106 = getelementptr i8, ptr %v1099, i64 56
  %v1107 = getelementptr i8, ptr %v1099, i64 64
  %v1108 = getelementptr i8, ptr %v1099, i64 72
  %v1109 = getelementptr i8, ptr %v1099, i64 80
  %v1110 = getelementptr i8, ptr %v1099, i64 88
  %v1111 = getelementptr i8, ptr %v1099, i64 96
  %v1112 = getelementptr i8, ptr %v1099, i64 104
  %v1113 = getelementptr i8, ptr %v1099, i64 112
  %v1114 = getelementptr i8, ptr %v1099, i64 120
  %v1115 = getelementptr i8, ptr %v1099, i64 128
  %v1116 = ptrtoint ptr %v1099 to i64
  %v1180 = getelementptr i8, ptr %v6, i64 184
  %v1204 = extractelement <16 x double> splat (double 0x0000000000000000), i32 0
  %v1205 = extractelement <16 x double> splat (double 0x0000000000000000), i32 1
  %v1206 = extractelement <16 x double> splat (double 0x0000000000000000), i32 2
  %v1207 = extractelement <16 x double> splat (double 0x0000000000000000), i32 3
  %v1208 = extractelement <16 x double> splat (double 0x0000000000000000), i32 4
  %v1209 = extractelement <16 x double> splat (double 0x0000000000000000), i32 5
  %v1210 = extractelement <16 x double> splat (double 0x0000000000000000), i32 6
  %v1211 = extractelement <16 x double> splat (double 0x0000000000000000), i32 7
  %v1212 = extractelement <16 x double> splat (double 0x0000000000000000), i32 8
  %v1213 = extractelement <16 x double> splat (double 0x0000000000000000), i32 9
  %v1214 = extractelement <16 x double> splat (double 0x0000000000000000), i32 10
  %v1215 = extractelement <16 x double> splat (double 0x0000000000000000), i32 11
  %v1216 = extractelement <16 x double> splat (double 0x0000000000000000), i32 12
  %v1217 = extractelement <16 x double> splat (double 0x0000000000000000), i32 13
  %v1218 = extractelement <16 x double> splat (double 0x0000000000000000), i32 14
  %v1219 = extractelement <16 x double> splat (double 0x0000000000000000), i32 15
  %v1252 = extractelement <8 x double> splat (double 0x0000000000000000), i32 0
  %v1253 = extractelement <8 x double> splat (double 0x0000000000000000), i32 1
  %v1254 = extractelement <8 x double> splat (double 0x0000000000000000), i32 2
  %v1255 = extractelement <8 x double> splat (double 0x0000000000000000), i32 3
  %v1256 = extractelement <8 x double> splat (double 0x0000000000000000), i32 4
  %v1257 = extractelement <8 x double> splat (double 0x0000000000000000), i32 5
  %v1258 = extractelement <8 x double> splat (double 0x0000000000000000), i32 6
  %v1259 = extractelement <8 x double> splat (double 0x0000000000000000), i32 7
  %v1269 = getelementptr i8, ptr %v6, i64 5704
  %v1270 = getelementptr i8, ptr %v1269, i64 248
  %v1271 = getelementptr i8, ptr %v1269, i64 496
  %v1272 = getelementptr i8, ptr %v1269, i64 744
  %v1273 = getelementptr i8, ptr %v1269, i64 992
  %v1274 = getelementptr i8, ptr %v1269, i64 1240
  %v1275 = getelementptr i8, ptr %v1269, i64 1488
  %v1276 = getelementptr i8, ptr %v1269, i64 1736
  %v1277 = getelementptr i8, ptr %v6, i64 5944
  %v1278 = getelementptr i8, ptr %v1277, i64 248
  %v1279 = getelementptr i8, ptr %v1277, i64 496
  %v1280 = getelementptr i8, ptr %v1277, i64 744
  %v1281 = getelementptr i8, ptr %v1277, i64 992
  %v1282 = getelementptr i8, ptr %v1277, i64 1240
  %v1283 = getelementptr i8, ptr %v1277, i64 1488
  %v1284 = getelementptr i8, ptr %v1277, i64 1736
  %v1325 = getelementptr i8, ptr %v25, i64 184
  %v1326 = getelementptr i8, ptr %v25, i64 7624
  %v1391 = getelementptr i8, ptr %v25, i64 5704
  %v1392 = getelementptr i8, ptr %v1391, i64 248
  %v1393 = getelementptr i8, ptr %v1391, i64 496
  %v1394 = getelementptr i8, ptr %v1391, i64 744
  %v1395 = getelementptr i8, ptr %v1391, i64 992
  %v1396 = getelementptr i8, ptr %v1391, i64 1240
  %v1397 = getelementptr i8, ptr %v1391, i64 1488
  %v1398 = getelementptr i8, ptr %v1391, i64 1736
  %v1399 = getelementptr i8, ptr %v25, i64 5944
  %v1400 = getelementptr i8, ptr %v1399, i64 248
  %v1401 = getelementptr i8, ptr %v1399, i64 496
  %v1402 = getelementptr i8, ptr %v1399, i64 744
  %v1403 = getelementptr i8, ptr %v1399, i64 992
  %v1404 = getelementptr i8, ptr %v1399, i64 1240
  %v1405 = getelementptr i8, ptr %v1399, i64 1488
  %v1406 = getelementptr i8, ptr %v1399, i64 1736
  br label %b688
b688:
  %v690 = load i64, ptr %v687
  %v691 = icmp sge i64 %v690, 3
  br i1 %v691, label %b689, label %b692
b692:
  store ptr %v6, ptr %v693
  store i64 %v8, ptr %v694
  store ptr %v25, ptr %v695
  store i64 %v27, ptr %v696
  store double %v62, ptr %v697
  store double %v66, ptr %v698
  store ptr %v155, ptr %v699
  store i64 0, ptr %v700
  store double %v166, ptr %v701
  store double %v167, ptr %v702
  br i1 %v704, label %b705, label %b706
b705:
  %v707 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task3_line101 to i64), i64 %v703, i64 %a0, i64 29, i64 14935, i64 1)
  %v708 = icmp ne i64 %v707, 0
  br i1 %v708, label %b709, label %b710, !prof !0
b709:
  store i64 %v707, ptr %v0
  br label %b2
b711:
  br label %b710
b710:
  br label %b706
b706:
  store i64 0, ptr %v712
  br label %b713
b713:
  %v715 = load i64, ptr %v712
  %v716 = icmp sge i64 %v715, 8
  br i1 %v716, label %b714, label %b717
b717:
  store i64 0, ptr %v719
  br label %b720
b720:
  %v722 = load i64, ptr %v719
  %v723 = icmp sge i64 %v722, 29
  br i1 %v723, label %b721, label %b724
b724:
  %v725 = mul i64 %v722, 248
  %v726 = getelementptr i8, ptr %v44, i64 %v725
  %v727 = getelementptr i8, ptr %v726, i64 432
  %v728 = load <8 x double>, ptr %v727, align 1
  %v729 = getelementptr i8, ptr %v726, i64 416
  %v730 = load <8 x double>, ptr %v729, align 1
  %v731 = getelementptr i8, ptr %v726, i64 672
  %v732 = load <8 x double>, ptr %v731, align 1
  %v733 = getelementptr i8, ptr %v726, i64 176
  %v734 = load <8 x double>, ptr %v733, align 1
  %v735 = getelementptr i8, ptr %v155, i64 %v725
  %v736 = getelementptr i8, ptr %v735, i64 424
  %v737 = load <8 x double>, ptr %v736, align 1
  %v738 = fadd <8 x double> %v728, %v730
  %v741 = fmul <8 x double> %v738, %v740
  %v742 = fadd <8 x double> %v732, %v734
  %v745 = fmul <8 x double> %v742, %v744
  %v746 = fadd <8 x double> %v741, %v745
  %v747 = fmul <8 x double> %v737, %v744
  %v748 = fmul <8 x double> %v747, %v740
  %v749 = fsub <8 x double> %v746, %v748
  %v752 = fdiv <8 x double> %v749, %v751
  store i64 0, ptr %v753
  %v772 = mul i64 %v722, 232
  %v773 = getelementptr i8, ptr %v718, i64 %v772
  br label %b754
b754:
  %v756 = load i64, ptr %v753
  %v757 = icmp sge i64 %v756, 1
  br i1 %v757, label %b755, label %b758
b758:
  %v759 = mul i64 %v756, 128
  %v760 = getelementptr i8, ptr %v726, i64 %v759
  %v761 = getelementptr i8, ptr %v760, i64 264
  %v762 = load <16 x double>, ptr %v761, align 1
  %v763 = getelementptr i8, ptr %v760, i64 248
  %v764 = load <16 x double>, ptr %v763, align 1
  %v765 = getelementptr i8, ptr %v760, i64 504
  %v766 = load <16 x double>, ptr %v765, align 1
  %v767 = getelementptr i8, ptr %v760, i64 8
  %v768 = load <16 x double>, ptr %v767, align 1
  %v769 = getelementptr i8, ptr %v735, i64 %v759
  %v770 = getelementptr i8, ptr %v769, i64 256
  %v771 = load <16 x double>, ptr %v770, align 1
  %v774 = getelementptr i8, ptr %v773, i64 %v759
  %v775 = fadd <16 x double> %v762, %v764
  %v777 = fmul <16 x double> %v775, %v776
  %v778 = fadd <16 x double> %v766, %v768
  %v780 = fmul <16 x double> %v778, %v779
  %v781 = fadd <16 x double> %v777, %v780
  %v782 = fmul <16 x double> %v771, %v779
  %v783 = fmul <16 x double> %v782, %v776
  %v784 = fsub <16 x double> %v781, %v783
  %v786 = fdiv <16 x double> %v784, %v785
  store <16 x double> %v786, ptr %v774, align 1
  %v787 = add nsw i64 %v756, 1
  store i64 %v787, ptr %v753
  br label %b754
b755:
  store i64 16, ptr %v788
  br label %b789
b789:
  %v791 = load i64, ptr %v788
  %v792 = icmp sge i64 %v791, 24
  br i1 %v792, label %b790, label %b793
b793:
  %v794 = mul i64 %v791, 8
  %v795 = getelementptr i8, ptr %v726, i64 %v794
  %v796 = getelementptr i8, ptr %v795, i64 264
  %v797 = load <8 x double>, ptr %v796, align 1
  %v798 = getelementptr i8, ptr %v795, i64 248
  %v799 = load <8 x double>, ptr %v798, align 1
  %v800 = getelementptr i8, ptr %v795, i64 504
  %v801 = load <8 x double>, ptr %v800, align 1
  %v802 = getelementptr i8, ptr %v795, i64 8
  %v803 = load <8 x double>, ptr %v802, align 1
  %v804 = getelementptr i8, ptr %v735, i64 %v794
  %v805 = getelementptr i8, ptr %v804, i64 256
  %v806 = load <8 x double>, ptr %v805, align 1
  %v807 = getelementptr i8, ptr %v773, i64 %v794
  %v808 = fadd <8 x double> %v797, %v799
  %v809 = fmul <8 x double> %v808, %v740
  %v810 = fadd <8 x double> %v801, %v803
  %v811 = fmul <8 x double> %v810, %v744
  %v812 = fadd <8 x double> %v809, %v811
  %v813 = fmul <8 x double> %v806, %v744
  %v814 = fmul <8 x double> %v813, %v740
  %v815 = fsub <8 x double> %v812, %v814
  %v816 = fdiv <8 x double> %v815, %v751
  store <8 x double> %v816, ptr %v807, align 1
  %v817 = add nsw i64 %v791, 8
  store i64 %v817, ptr %v788
  br label %b789
b790:
  %v818 = getelementptr i8, ptr %v773, i64 168
  store <8 x double> %v752, ptr %v818, align 1
  %v819 = add nsw i64 %v722, 1
  store i64 %v819, ptr %v719
  br label %b720
b721:
  store i64 0, ptr %v820
  br label %b821
b821:
  %v823 = load i64, ptr %v820
  %v824 = icmp sge i64 %v823, 29
  br i1 %v824, label %b822, label %b825
b825:
  %v826 = mul i64 %v823, 232
  %v827 = getelementptr i8, ptr %v718, i64 %v826
  %v828 = getelementptr i8, ptr %v827, i64 168
  %v829 = load <8 x double>, ptr %v828, align 1
  store i64 0, ptr %v830
  %v839 = mul i64 %v823, 248
  %v840 = getelementptr i8, ptr %v44, i64 %v839
  br label %b831
b831:
  %v833 = load i64, ptr %v830
  %v834 = icmp sge i64 %v833, 1
  br i1 %v834, label %b832, label %b835
b835:
  %v836 = mul i64 %v833, 128
  %v837 = getelementptr i8, ptr %v827, i64 %v836
  %v838 = load <16 x double>, ptr %v837, align 1
  %v841 = getelementptr i8, ptr %v840, i64 %v836
  %v842 = getelementptr i8, ptr %v841, i64 256
  store <16 x double> %v838, ptr %v842, align 1
  %v843 = add nsw i64 %v833, 1
  store i64 %v843, ptr %v830
  br label %b831
b832:
  store i64 16, ptr %v844
  br label %b845
b845:
  %v847 = load i64, ptr %v844
  %v848 = icmp sge i64 %v847, 24
  br i1 %v848, label %b846, label %b849
b849:
  %v850 = mul i64 %v847, 8
  %v851 = getelementptr i8, ptr %v827, i64 %v850
  %v852 = load <8 x double>, ptr %v851, align 1
  %v853 = getelementptr i8, ptr %v840, i64 %v850
  %v854 = getelementptr i8, ptr %v853, i64 256
  store <8 x double> %v852, ptr %v854, align 1
  %v855 = add nsw i64 %v847, 8
  store i64 %v855, ptr %v844
  br label %b845
b846:
  %v856 = getelementptr i8, ptr %v840, i64 424
  store <8 x double> %v829, ptr %v856, align 1
  %v857 = add nsw i64 %v823, 1
  store i64 %v857, ptr %v820
  br label %b821
b822:
  store i64 0, ptr %v858
  br label %b859
b859:
  %v861 = load i64, ptr %v858
  %v862 = icmp sge i64 %v861, 1
  br i1 %v862, label %b860, label %b863
b863:
  %v864 = mul i64 %v861, 3968
  %v865 = getelementptr i8, ptr %v44, i64 %v864
  %v866 = getelementptr i8, ptr %v865, i64 8
  %v867 = getelementptr i8, ptr %v866, i64 248
  %v868 = getelementptr i8, ptr %v866, i64 496
  %v869 = getelementptr i8, ptr %v866, i64 744
  %v870 = getelementptr i8, ptr %v866, i64 992
  %v871 = getelementptr i8, ptr %v866, i64 1240
  %v872 = getelementptr i8, ptr %v866, i64 1488
  %v873 = getelementptr i8, ptr %v866, i64 1736
  %v874 = getelementptr i8, ptr %v866, i64 1984
  %v875 = getelementptr i8, ptr %v866, i64 2232
  %v876 = getelementptr i8, ptr %v866, i64 2480
  %v877 = getelementptr i8, ptr %v866, i64 2728
  %v878 = getelementptr i8, ptr %v866, i64 2976
  %v879 = getelementptr i8, ptr %v866, i64 3224
  %v880 = getelementptr i8, ptr %v866, i64 3472
  %v881 = getelementptr i8, ptr %v866, i64 3720
  %v882 = load double, ptr %v866, align 1
  %v883 = load double, ptr %v867, align 1
  %v884 = load double, ptr %v868, align 1
  %v885 = load double, ptr %v869, align 1
  %v886 = load double, ptr %v870, align 1
  %v887 = load double, ptr %v871, align 1
  %v888 = load double, ptr %v872, align 1
  %v889 = load double, ptr %v873, align 1
  %v890 = load double, ptr %v874, align 1
  %v891 = load double, ptr %v875, align 1
  %v892 = load double, ptr %v876, align 1
  %v893 = load double, ptr %v877, align 1
  %v894 = load double, ptr %v878, align 1
  %v895 = load double, ptr %v879, align 1
  %v896 = load double, ptr %v880, align 1
  %v897 = load double, ptr %v881, align 1
  %v898 = insertelement <16 x double> poison, double %v882, i32 0
  %v899 = insertelement <16 x double> %v898, double %v883, i32 1
  %v900 = insertelement <16 x double> %v899, double %v884, i32 2
  %v901 = insertelement <16 x double> %v900, double %v885, i32 3
  %v902 = insertelement <16 x double> %v901, double %v886, i32 4
  %v903 = insertelement <16 x double> %v902, double %v887, i32 5
  %v904 = insertelement <16 x double> %v903, double %v888, i32 6
  %v905 = insertelement <16 x double> %v904, double %v889, i32 7
  %v906 = insertelement <16 x double> %v905, double %v890, i32 8
  %v907 = insertelement <16 x double> %v906, double %v891, i32 9
  %v908 = insertelement <16 x double> %v907, double %v892, i32 10
  %v909 = insertelement <16 x double> %v908, double %v893, i32 11
  %v910 = insertelement <16 x double> %v909, double %v894, i32 12
  %v911 = insertelement <16 x double> %v910, double %v895, i32 13
  %v912 = insertelement <16 x double> %v911, double %v896, i32 14
  %v913 = insertelement <16 x double> %v912, double %v897, i32 15
  %v914 = getelementptr i8, ptr %v865, i64 248
  %v915 = getelementptr i8, ptr %v865, i64 496
  %v916 = getelementptr i8, ptr %v865, i64 744
  %v917 = getelementptr i8, ptr %v865, i64 992
  %v918 = getelementptr i8, ptr %v865, i64 1240
  %v919 = getelementptr i8, ptr %v865, i64 1488
  %v920 = getelementptr i8, ptr %v865, i64 1736
  %v921 = getelementptr i8, ptr %v865, i64 1984
  %v922 = getelementptr i8, ptr %v865, i64 2232
  %v923 = getelementptr i8, ptr %v865, i64 2480
  %v924 = getelementptr i8, ptr %v865, i64 2728
  %v925 = getelementptr i8, ptr %v865, i64 2976
  %v926 = getelementptr i8, ptr %v865, i64 3224
  %v927 = getelementptr i8, ptr %v865, i64 3472
  %v928 = getelementptr i8, ptr %v865, i64 3720
  %v929 = extractelement <16 x double> %v913, i32 0
  store double %v929, ptr %v865, align 1
  %v930 = extractelement <16 x double> %v913, i32 1
  store double %v930, ptr %v914, align 1
  %v931 = extractelement <16 x double> %v913, i32 2
  store double %v931, ptr %v915, align 1
  %v932 = extractelement <16 x double> %v913, i32 3
  store double %v932, ptr %v916, align 1
  %v933 = extractelement <16 x double> %v913, i32 4
  store double %v933, ptr %v917, align 1
  %v934 = extractelement <16 x double> %v913, i32 5
  store double %v934, ptr %v918, align 1
  %v935 = extractelement <16 x double> %v913, i32 6
  store double %v935, ptr %v919, align 1
  %v936 = extractelement <16 x double> %v913, i32 7
  store double %v936, ptr %v920, align 1
  %v937 = extractelement <16 x double> %v913, i32 8
  store double %v937, ptr %v921, align 1
  %v938 = extractelement <16 x double> %v913, i32 9
  store double %v938, ptr %v922, align 1
  %v939 = extractelement <16 x double> %v913, i32 10
  store double %v939, ptr %v923, align 1
  %v940 = extractelement <16 x double> %v913, i32 11
  store double %v940, ptr %v924, align 1
  %v941 = extractelement <16 x double> %v913, i32 12
  store double %v941, ptr %v925, align 1
  %v942 = extractelement <16 x double> %v913, i32 13
  store double %v942, ptr %v926, align 1
  %v943 = extractelement <16 x double> %v913, i32 14
  store double %v943, ptr %v927, align 1
  %v944 = extractelement <16 x double> %v913, i32 15
  store double %v944, ptr %v928, align 1
  %v945 = getelementptr i8, ptr %v865, i64 232
  %v946 = getelementptr i8, ptr %v945, i64 248
  %v947 = getelementptr i8, ptr %v945, i64 496
  %v948 = getelementptr i8, ptr %v945, i64 744
  %v949 = getelementptr i8, ptr %v945, i64 992
  %v950 = getelementptr i8, ptr %v945, i64 1240
  %v951 = getelementptr i8, ptr %v945, i64 1488
  %v952 = getelementptr i8, ptr %v945, i64 1736
  %v953 = getelementptr i8, ptr %v945, i64 1984
  %v954 = getelementptr i8, ptr %v945, i64 2232
  %v955 = getelementptr i8, ptr %v945, i64 2480
  %v956 = getelementptr i8, ptr %v945, i64 2728
  %v957 = getelementptr i8, ptr %v945, i64 2976
  %v958 = getelementptr i8, ptr %v945, i64 3224
  %v959 = getelementptr i8, ptr %v945, i64 3472
  %v960 = getelementptr i8, ptr %v945, i64 3720
  %v961 = load double, ptr %v945, align 1
  %v962 = load double, ptr %v946, align 1
  %v963 = load double, ptr %v947, align 1
  %v964 = load double, ptr %v948, align 1
  %v965 = load double, ptr %v949, align 1
  %v966 = load double, ptr %v950, align 1
  %v967 = load double, ptr %v951, align 1
  %v968 = load double, ptr %v952, align 1
  %v969 = load double, ptr %v953, align 1
  %v970 = load double, ptr %v954, align 1
  %v971 = load double, ptr %v955, align 1
  %v972 = load double, ptr %v956, align 1
  %v973 = load double, ptr %v957, align 1
  %v974 = load double, ptr %v958, align 1
  %v975 = load double, ptr %v959, align 1
  %v976 = load double, ptr %v960, align 1
  %v977 = insertelement <16 x double> poison, double %v961, i32 0
  %v978 = insertelement <16 x double> %v977, double %v962, i32 1
  %v979 = insertelement <16 x double> %v978, double %v963, i32 2
  %v980 = insertelement <16 x double> %v979, double %v964, i32 3
  %v981 = insertelement <16 x double> %v980, double %v965, i32 4
  %v982 = insertelement <16 x double> %v981, double %v966, i32 5
  %v983 = insertelement <16 x double> %v982, double %v967, i32 6
  %v984 = insertelement <16 x double> %v983, double %v968, i32 7
  %v985 = insertelement <16 x double> %v984, double %v969, i32 8
  %v986 = insertelement <16 x double> %v985, double %v970, i32 9
  %v987 = insertelement <16 x double> %v986, double %v971, i32 10
  %v988 = insertelement <16 x double> %v987, double %v972, i32 11
  %v989 = insertelement <16 x double> %v988, double %v973, i32 12
  %v990 = insertelement <16 x double> %v989, double %v974, i32 13
  %v991 = insertelement <16 x double> %v990, double %v975, i32 14
  %v992 = insertelement <16 x double> %v991, double %v976, i32 15
  %v993 = getelementptr i8, ptr %v865, i64 240
  %v994 = getelementptr i8, ptr %v993, i64 248
  %v995 = getelementptr i8, ptr %v993, i64 496
  %v996 = getelementptr i8, ptr %v993, i64 744
  %v997 = getelementptr i8, ptr %v993, i64 992
  %v998 = getelementptr i8, ptr %v993, i64 1240
  %v999 = getelementptr i8, ptr %v993, i64 1488
  %v1000 = getelementptr i8, ptr %v993, i64 1736
  %v1001 = getelementptr i8, ptr %v993, i64 1984
  %v1002 = getelementptr i8, ptr %v993, i64 2232
  %v1003 = getelementptr i8, ptr %v993, i64 2480
  %v1004 = getelementptr i8, ptr %v993, i64 2728
  %v1005 = getelementptr i8, ptr %v993, i64 2976
  %v1006 = getelementptr i8, ptr %v993, i64 3224
  %v1007 = getelementptr i8, ptr %v993, i64 3472
  %v1008 = getelementptr i8, ptr %v993, i64 3720
  %v1009 = extractelement <16 x double> %v992, i32 0
  store double %v1009, ptr %v993, align 1
  %v1010 = extractelement <16 x double> %v992, i32 1
  store double %v1010, ptr %v994, align 1
  %v1011 = extractelement <16 x double> %v992, i32 2
  store double %v1011, ptr %v995, align 1
  %v1012 = extractelement <16 x double> %v992, i32 3
  store double %v1012, ptr %v996, align 1
  %v1013 = extractelement <16 x double> %v992, i32 4
  store double %v1013, ptr %v997, align 1
  %v1014 = extractelement <16 x double> %v992, i32 5
  store double %v1014, ptr %v998, align 1
  %v1015 = extractelement <16 x double> %v992, i32 6
  store double %v1015, ptr %v999, align 1
  %v1016 = extractelement <16 x double> %v992, i32 7
  store double %v1016, ptr %v1000, align 1
  %v1017 = extractelement <16 x double> %v992, i32 8
  store double %v1017, ptr %v1001, align 1
  %v1018 = extractelement <16 x double> %v992, i32 9
  store double %v1018, ptr %v1002, align 1
  %v1019 = extractelement <16 x double> %v992, i32 10
  store double %v1019, ptr %v1003, align 1
  %v1020 = extractelement <16 x double> %v992, i32 11
  store double %v1020, ptr %v1004, align 1
  %v1021 = extractelement <16 x double> %v992, i32 12
  store double %v1021, ptr %v1005, align 1
  %v1022 = extractelement <16 x double> %v992, i32 13
  store double %v1022, ptr %v1006, align 1
  %v1023 = extractelement <16 x double> %v992, i32 14
  store double %v1023, ptr %v1007, align 1
  %v1024 = extractelement <16 x double> %v992, i32 15
  store double %v1024, ptr %v1008, align 1
  %v1025 = add nsw i64 %v861, 1
  store i64 %v1025, ptr %v858
  br label %b859
b860:
  store i64 16, ptr %v1026
  br label %b1027
b1027:
  %v1029 = load i64, ptr %v1026
  %v1030 = icmp sge i64 %v1029, 31
  br i1 %v1030, label %b1028, label %b1031
b1031:
  %v1033 = mul i64 %v1029, -1
  %v1034 = add i64 %v1033, 31
  %v1035 = call i64 @llvm.smin.i64(i64 8, i64 %v1034)
  %v1036 = trunc i64 %v1035 to i32
  %v1037 = insertelement <1 x i32> poison, i32 %v1036, i32 0
  %v1038 = shufflevector <1 x i32> %v1037, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v1039 = icmp slt <8 x i32> %v1032, %v1038
  %v1040 = mul i64 %v1029, 248
  %v1041 = getelementptr i8, ptr %v44, i64 %v1040
  %v1042 = getelementptr i8, ptr %v1041, i64 8
  store <8 x double> zeroinitializer, ptr %v1043
  %v1044 = bitcast <8 x i1> %v1039 to i8
  %v1045 = zext i8 %v1044 to i64
  call void @copy_lanes_i64(ptr %v1043, i64 8, ptr %v1042, i64 248, i64 %v1045)
  %v1046 = load <8 x double>, ptr %v1043
  store <8 x double> %v1046, ptr %v1047
  call void @copy_lanes_i64(ptr %v1041, i64 248, ptr %v1047, i64 8, i64 %v1045)
  %v1048 = getelementptr i8, ptr %v1041, i64 232
  store <8 x double> zeroinitializer, ptr %v1049
  call void @copy_lanes_i64(ptr %v1049, i64 8, ptr %v1048, i64 248, i64 %v1045)
  %v1050 = load <8 x double>, ptr %v1049
  %v1051 = getelementptr i8, ptr %v1041, i64 240
  store <8 x double> %v1050, ptr %v1052
  call void @copy_lanes_i64(ptr %v1051, i64 248, ptr %v1052, i64 8, i64 %v1045)
  %v1053 = add nsw i64 %v1029, 8
  store i64 %v1053, ptr %v1026
  br label %b1027
b1028:
  %v1055 = load <8 x double>, ptr %v1054, align 1
  store i64 0, ptr %v1056
  br label %b1057
b1057:
  %v1059 = load i64, ptr %v1056
  %v1060 = icmp sge i64 %v1059, 1
  br i1 %v1060, label %b1058, label %b1061
b1061:
  %v1062 = mul i64 %v1059, 128
  %v1063 = getelementptr i8, ptr %v44, i64 %v1062
  %v1064 = getelementptr i8, ptr %v1063, i64 248
  %v1065 = load <16 x double>, ptr %v1064, align 1
  store <16 x double> %v1065, ptr %v1063, align 1
  %v1066 = getelementptr i8, ptr %v1063, i64 7440
  store <16 x double> splat (double 0x0000000000000000), ptr %v1066, align 1
  %v1067 = add nsw i64 %v1059, 1
  store i64 %v1067, ptr %v1056
  br label %b1057
b1058:
  store i64 16, ptr %v1068
  br label %b1069
b1069:
  %v1071 = load i64, ptr %v1068
  %v1072 = icmp sge i64 %v1071, 24
  br i1 %v1072, label %b1070, label %b1073
b1073:
  %v1074 = mul i64 %v1071, 8
  %v1075 = getelementptr i8, ptr %v44, i64 %v1074
  %v1076 = getelementptr i8, ptr %v1075, i64 248
  %v1077 = load <8 x double>, ptr %v1076, align 1
  store <8 x double> %v1077, ptr %v1075, align 1
  %v1078 = getelementptr i8, ptr %v1075, i64 7440
  store <8 x double> splat (double 0x0000000000000000), ptr %v1078, align 1
  %v1079 = add nsw i64 %v1071, 8
  store i64 %v1079, ptr %v1068
  br label %b1069
b1070:
  store <8 x double> %v1055, ptr %v1080, align 1
  store <8 x double> splat (double 0x0000000000000000), ptr %v1081, align 1
  %v1082 = add nsw i64 %v715, 1
  store i64 %v1082, ptr %v712
  br label %b713
b714:
  %v1085 = load <8 x double>, ptr %v1084, align 1
  store i64 0, ptr %v1086
  br label %b1087
b1087:
  %v1089 = load i64, ptr %v1086
  %v1090 = icmp sge i64 %v1089, 30
  br i1 %v1090, label %b1088, label %b1091
b1091:
  %v1092 = mul i64 %v1089, 256
  %v1093 = getelementptr i8, ptr %v6, i64 %v1092
  %v1094 = load <32 x double>, ptr %v1093, align 1
  %v1095 = getelementptr i8, ptr %v1083, i64 %v1092
  store <32 x double> %v1094, ptr %v1095, align 1
  %v1096 = add nsw i64 %v1089, 1
  store i64 %v1096, ptr %v1086
  br label %b1087
b1088:
  store <8 x double> %v1085, ptr %v1097, align 1
  store ptr %v6, ptr %v1099
  store i64 %v8, ptr %v1100
  store ptr %v25, ptr %v1101
  store i64 %v27, ptr %v1102
  store ptr %v44, ptr %v1103
  store i64 %v46, ptr %v1104
  store double %v66, ptr %v1105
  store double %v68, ptr %v1106
  store double %v70, ptr %v1107
  store ptr %v1083, ptr %v1108
  store i64 0, ptr %v1109
  store ptr %v1098, ptr %v1110
  store i64 0, ptr %v1111
  store double %v200, ptr %v1112
  store double %v202, ptr %v1113
  store double %v204, ptr %v1114
  store double %v205, ptr %v1115
  br i1 %v704, label %b1117, label %b1118
b1117:
  %v1119 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task4_line133 to i64), i64 %v1116, i64 %a0, i64 29, i64 21025, i64 1)
  %v1120 = icmp ne i64 %v1119, 0
  br i1 %v1120, label %b1121, label %b1122, !prof !0
b1121:
  store i64 %v1119, ptr %v0
  br label %b2
b1123:
  br label %b1122
b1122:
  br label %b1118
b1118:
  store i64 0, ptr %v1124
  br label %b1125
b1125:
  %v1127 = load i64, ptr %v1124
  %v1128 = icmp sge i64 %v1127, 29
  br i1 %v1128, label %b1126, label %b1129
b1129:
  %v1130 = mul i64 %v1127, 232
  %v1131 = getelementptr i8, ptr %v1098, i64 %v1130
  %v1132 = getelementptr i8, ptr %v1131, i64 168
  %v1133 = load <8 x double>, ptr %v1132, align 1
  store i64 0, ptr %v1134
  %v1143 = mul i64 %v1127, 248
  %v1144 = getelementptr i8, ptr %v25, i64 %v1143
  br label %b1135
b1135:
  %v1137 = load i64, ptr %v1134
  %v1138 = icmp sge i64 %v1137, 1
  br i1 %v1138, label %b1136, label %b1139
b1139:
  %v1140 = mul i64 %v1137, 128
  %v1141 = getelementptr i8, ptr %v1131, i64 %v1140
  %v1142 = load <16 x double>, ptr %v1141, align 1
  %v1145 = getelementptr i8, ptr %v1144, i64 %v1140
  %v1146 = getelementptr i8, ptr %v1145, i64 256
  store <16 x double> %v1142, ptr %v1146, align 1
  %v1147 = add nsw i64 %v1137, 1
  store i64 %v1147, ptr %v1134
  br label %b1135
b1136:
  store i64 16, ptr %v1148
  br label %b1149
b1149:
  %v1151 = load i64, ptr %v1148
  %v1152 = icmp sge i64 %v1151, 24
  br i1 %v1152, label %b1150, label %b1153
b1153:
  %v1154 = mul i64 %v1151, 8
  %v1155 = getelementptr i8, ptr %v1131, i64 %v1154
  %v1156 = load <8 x double>, ptr %v1155, align 1
  %v1157 = getelementptr i8, ptr %v1144, i64 %v1154
  %v1158 = getelementptr i8, ptr %v1157, i64 256
  store <8 x double> %v1156, ptr %v1158, align 1
  %v1159 = add nsw i64 %v1151, 8
  store i64 %v1159, ptr %v1148
  br label %b1149
b1150:
  %v1160 = getelementptr i8, ptr %v1144, i64 424
  store <8 x double> %v1133, ptr %v1160, align 1
  %v1161 = add nsw i64 %v1127, 1
  store i64 %v1161, ptr %v1124
  br label %b1125
b1126:
  store i64 0, ptr %v1162
  br label %b1163
b1163:
  %v1165 = load i64, ptr %v1162
  %v1166 = icmp sge i64 %v1165, 1
  br i1 %v1166, label %b1164, label %b1167
b1167:
  %v1168 = mul i64 %v1165, 128
  %v1169 = getelementptr i8, ptr %v6, i64 %v1168
  store <16 x double> splat (double 0x0000000000000000), ptr %v1169, align 1
  %v1170 = add nsw i64 %v1165, 1
  store i64 %v1170, ptr %v1162
  br label %b1163
b1164:
  store i64 16, ptr %v1171
  br label %b1172
b1172:
  %v1174 = load i64, ptr %v1171
  %v1175 = icmp sge i64 %v1174, 24
  br i1 %v1175, label %b1173, label %b1176
b1176:
  %v1177 = mul i64 %v1174, 8
  %v1178 = getelementptr i8, ptr %v6, i64 %v1177
  store <8 x double> splat (double 0x0000000000000000), ptr %v1178, align 1
  %v1179 = add nsw i64 %v1174, 8
  store i64 %v1179, ptr %v1171
  br label %b1172
b1173:
  store <8 x double> splat (double 0x0000000000000000), ptr %v1180, align 1
  store i64 0, ptr %v1181
  br label %b1182
b1182:
  %v1184 = load i64, ptr %v1181
  %v1185 = icmp sge i64 %v1184, 1
  br i1 %v1185, label %b1183, label %b1186
b1186:
  %v1187 = mul i64 %v1184, 3968
  %v1188 = getelementptr i8, ptr %v6, i64 %v1187
  %v1189 = getelementptr i8, ptr %v1188, i64 248
  %v1190 = getelementptr i8, ptr %v1188, i64 496
  %v1191 = getelementptr i8, ptr %v1188, i64 744
  %v1192 = getelementptr i8, ptr %v1188, i64 992
  %v1193 = getelementptr i8, ptr %v1188, i64 1240
  %v1194 = getelementptr i8, ptr %v1188, i64 1488
  %v1195 = getelementptr i8, ptr %v1188, i64 1736
  %v1196 = getelementptr i8, ptr %v1188, i64 1984
  %v1197 = getelementptr i8, ptr %v1188, i64 2232
  %v1198 = getelementptr i8, ptr %v1188, i64 2480
  %v1199 = getelementptr i8, ptr %v1188, i64 2728
  %v1200 = getelementptr i8, ptr %v1188, i64 2976
  %v1201 = getelementptr i8, ptr %v1188, i64 3224
  %v1202 = getelementptr i8, ptr %v1188, i64 3472
  %v1203 = getelementptr i8, ptr %v1188, i64 3720
  store double %v1204, ptr %v1188, align 1
  store double %v1205, ptr %v1189, align 1
  store double %v1206, ptr %v1190, align 1
  store double %v1207, ptr %v1191, align 1
  store double %v1208, ptr %v1192, align 1
  store double %v1209, ptr %v1193, align 1
  store double %v1210, ptr %v1194, align 1
  store double %v1211, ptr %v1195, align 1
  store double %v1212, ptr %v1196, align 1
  store double %v1213, ptr %v1197, align 1
  store double %v1214, ptr %v1198, align 1
  store double %v1215, ptr %v1199, align 1
  store double %v1216, ptr %v1200, align 1
  store double %v1217, ptr %v1201, align 1
  store double %v1218, ptr %v1202, align 1
  store double %v1219, ptr %v1203, align 1
  %v1220 = getelementptr i8, ptr %v1188, i64 240
  %v1221 = getelementptr i8, ptr %v1220, i64 248
  %v1222 = getelementptr i8, ptr %v1220, i64 496
  %v1223 = getelementptr i8, ptr %v1220, i64 744
  %v1224 = getelementptr i8, ptr %v1220, i64 992
  %v1225 = getelementptr i8, ptr %v1220, i64 1240
  %v1226 = getelementptr i8, ptr %v1220, i64 1488
  %v1227 = getelementptr i8, ptr %v1220, i64 1736
  %v1228 = getelementptr i8, ptr %v1220, i64 1984
  %v1229 = getelementptr i8, ptr %v1220, i64 2232
  %v1230 = getelementptr i8, ptr %v1220, i64 2480
  %v1231 = getelementptr i8, ptr %v1220, i64 2728
  %v1232 = getelementptr i8, ptr %v1220, i64 2976
  %v1233 = getelementptr i8, ptr %v1220, i64 3224
  %v1234 = getelementptr i8, ptr %v1220, i64 3472
  %v1235 = getelementptr i8, ptr %v1220, i64 3720
  store double %v1204, ptr %v1220, align 1
  store double %v1205, ptr %v1221, align 1
  store double %v1206, ptr %v1222, align 1
  store double %v1207, ptr %v1223, align 1
  store double %v1208, ptr %v1224, align 1
  store double %v1209, ptr %v1225, align 1
  store double %v1210, ptr %v1226, align 1
  store double %v1211, ptr %v1227, align 1
  store double %v1212, ptr %v1228, align 1
  store double %v1213, ptr %v1229, align 1
  store double %v1214, ptr %v1230, align 1
  store double %v1215, ptr %v1231, align 1
  store double %v1216, ptr %v1232, align 1
  store double %v1217, ptr %v1233, align 1
  store double %v1218, ptr %v1234, align 1
  store double %v1219, ptr %v1235, align 1
  %v1236 = add nsw i64 %v1184, 1
  store i64 %v1236, ptr %v1181
  br label %b1182
b1183:
  store i64 16, ptr %v1237
  br label %b1238
b1238:
  %v1240 = load i64, ptr %v1237
  %v1241 = icmp sge i64 %v1240, 24
  br i1 %v1241, label %b1239, label %b1242
b1242:
  %v1243 = mul i64 %v1240, 248
  %v1244 = getelementptr i8, ptr %v6, i64 %v1243
  %v1245 = getelementptr i8, ptr %v1244, i64 248
  %v1246 = getelementptr i8, ptr %v1244, i64 496
  %v1247 = getelementptr i8, ptr %v1244, i64 744
  %v1248 = getelementptr i8, ptr %v1244, i64 992
  %v1249 = getelementptr i8, ptr %v1244, i64 1240
  %v1250 = getelementptr i8, ptr %v1244, i64 1488
  %v1251 = getelementptr i8, ptr %v1244, i64 1736
  store double %v1252, ptr %v1244, align 1
  store double %v1253, ptr %v1245, align 1
  store double %v1254, ptr %v1246, align 1
  store double %v1255, ptr %v1247, align 1
  store double %v1256, ptr %v1248, align 1
  store double %v1257, ptr %v1249, align 1
  store double %v1258, ptr %v1250, align 1
  store double %v1259, ptr %v1251, align 1
  %v1260 = getelementptr i8, ptr %v1244, i64 240
  %v1261 = getelementptr i8, ptr %v1260, i64 248
  %v1262 = getelementptr i8, ptr %v1260, i64 496
  %v1263 = getelementptr i8, ptr %v1260, i64 744
  %v1264 = getelementptr i8, ptr %v1260, i64 992
  %v1265 = getelementptr i8, ptr %v1260, i64 1240
  %v1266 = getelementptr i8, ptr %v1260, i64 1488
  %v1267 = getelementptr i8, ptr %v1260, i64 1736
  store double %v1252, ptr %v1260, align 1
  store double %v1253, ptr %v1261, align 1
  store double %v1254, ptr %v1262, align 1
  store double %v1255, ptr %v1263, align 1
  store double %v1256, ptr %v1264, align 1
  store double %v1257, ptr %v1265, align 1
  store double %v1258, ptr %v1266, align 1
  store double %v1259, ptr %v1267, align 1
  %v1268 = add nsw i64 %v1240, 8
  store i64 %v1268, ptr %v1237
  br label %b1238
b1239:
  store double %v1252, ptr %v1269, align 1
  store double %v1253, ptr %v1270, align 1
  store double %v1254, ptr %v1271, align 1
  store double %v1255, ptr %v1272, align 1
  store double %v1256, ptr %v1273, align 1
  store double %v1257, ptr %v1274, align 1
  store double %v1258, ptr %v1275, align 1
  store double %v1259, ptr %v1276, align 1
  store double %v1252, ptr %v1277, align 1
  store double %v1253, ptr %v1278, align 1
  store double %v1254, ptr %v1279, align 1
  store double %v1255, ptr %v1280, align 1
  store double %v1256, ptr %v1281, align 1
  store double %v1257, ptr %v1282, align 1
  store double %v1258, ptr %v1283, align 1
  store double %v1259, ptr %v1284, align 1
  store i64 0, ptr %v1285
  br label %b1286
b1286:
  %v1288 = load i64, ptr %v1285
  %v1289 = icmp sge i64 %v1288, 1
  br i1 %v1289, label %b1287, label %b1290
b1290:
  %v1291 = mul i64 %v1288, 128
  %v1292 = getelementptr i8, ptr %v6, i64 %v1291
  %v1293 = getelementptr i8, ptr %v1292, i64 7440
  store <16 x double> splat (double 0x3FF0000000000000), ptr %v1293, align 1
  %v1294 = add nsw i64 %v1288, 1
  store i64 %v1294, ptr %v1285
  br label %b1286
b1287:
  store i64 16, ptr %v1295
  br label %b1296
b1296:
  %v1298 = load i64, ptr %v1295
  %v1299 = icmp sge i64 %v1298, 24
  br i1 %v1299, label %b1297, label %b1300
b1300:
  %v1301 = mul i64 %v1298, 8
  %v1302 = getelementptr i8, ptr %v6, i64 %v1301
  %v1303 = getelementptr i8, ptr %v1302, i64 7440
  store <8 x double> splat (double 0x3FF0000000000000), ptr %v1303, align 1
  %v1304 = add nsw i64 %v1298, 8
  store i64 %v1304, ptr %v1295
  br label %b1296
b1297:
  store <8 x double> splat (double 0x3FF0000000000000), ptr %v1084, align 1
  store i64 0, ptr %v1305
  br label %b1306
b1306:
  %v1308 = load i64, ptr %v1305
  %v1309 = icmp sge i64 %v1308, 1
  br i1 %v1309, label %b1307, label %b1310
b1310:
  %v1311 = mul i64 %v1308, 128
  %v1312 = getelementptr i8, ptr %v25, i64 %v1311
  store <16 x double> splat (double 0x0000000000000000), ptr %v1312, align 1
  %v1313 = getelementptr i8, ptr %v1312, i64 7440
  store <16 x double> splat (double 0x0000000000000000), ptr %v1313, align 1
  %v1314 = add nsw i64 %v1308, 1
  store i64 %v1314, ptr %v1305
  br label %b1306
b1307:
  store i64 16, ptr %v1315
  br label %b1316
b1316:
  %v1318 = load i64, ptr %v1315
  %v1319 = icmp sge i64 %v1318, 24
  br i1 %v1319, label %b1317, label %b1320
b1320:
  %v1321 = mul i64 %v1318, 8
  %v1322 = getelementptr i8, ptr %v25, i64 %v1321
  store <8 x double> splat (double 0x0000000000000000), ptr %v1322, align 1
  %v1323 = getelementptr i8, ptr %v1322, i64 7440
  store <8 x double> splat (double 0x0000000000000000), ptr %v1323, align 1
  %v1324 = add nsw i64 %v1318, 8
  store i64 %v1324, ptr %v1315
  br label %b1316
b1317:
  store <8 x double> splat (double 0x0000000000000000), ptr %v1325, align 1
  store <8 x double> splat (double 0x0000000000000000), ptr %v1326, align 1
  store i64 0, ptr %v1327
  br label %b1328
b1328:
  %v1330 = load i64, ptr %v1327
  %v1331 = icmp sge i64 %v1330, 1
  br i1 %v1331, label %b1329, label %b1332
b1332:
  %v1333 = mul i64 %v1330, 3968
  %v1334 = getelementptr i8, ptr %v25, i64 %v1333
  %v1335 = getelementptr i8, ptr %v1334, i64 248
  %v1336 = getelementptr i8, ptr %v1334, i64 496
  %v1337 = getelementptr i8, ptr %v1334, i64 744
  %v1338 = getelementptr i8, ptr %v1334, i64 992
  %v1339 = getelementptr i8, ptr %v1334, i64 1240
  %v1340 = getelementptr i8, ptr %v1334, i64 1488
  %v1341 = getelementptr i8, ptr %v1334, i64 1736
  %v1342 = getelementptr i8, ptr %v1334, i64 1984
  %v1343 = getelementptr i8, ptr %v1334, i64 2232
  %v1344 = getelementptr i8, ptr %v1334, i64 2480
  %v1345 = getelementptr i8, ptr %v1334, i64 2728
  %v1346 = getelementptr i8, ptr %v1334, i64 2976
  %v1347 = getelementptr i8, ptr %v1334, i64 3224
  %v1348 = getelementptr i8, ptr %v1334, i64 3472
  %v1349 = getelementptr i8, ptr %v1334, i64 3720
  store double %v1204, ptr %v1334, align 1
  store double %v1205, ptr %v1335, align 1
  store double %v1206, ptr %v1336, align 1
  store double %v1207, ptr %v1337, align 1
  store double %v1208, ptr %v1338, align 1
  store double %v1209, ptr %v1339, align 1
  store double %v1210, ptr %v1340, align 1
  store double %v1211, ptr %v1341, align 1
  store double %v1212, ptr %v1342, align 1
  store double %v1213, ptr %v1343, align 1
  store double %v1214, ptr %v1344, align 1
  store double %v1215, ptr %v1345, align 1
  store double %v1216, ptr %v1346, align 1
  store double %v1217, ptr %v1347, align 1
  store double %v1218, ptr %v1348, align 1
  store double %v1219, ptr %v1349, align 1
  %v1350 = getelementptr i8, ptr %v1334, i64 240
  %v1351 = getelementptr i8, ptr %v1350, i64 248
  %v1352 = getelementptr i8, ptr %v1350, i64 496
  %v1353 = getelementptr i8, ptr %v1350, i64 744
  %v1354 = getelementptr i8, ptr %v1350, i64 992
  %v1355 = getelementptr i8, ptr %v1350, i64 1240
  %v1356 = getelementptr i8, ptr %v1350, i64 1488
  %v1357 = getelementptr i8, ptr %v1350, i64 1736
  %v1358 = getelementptr i8, ptr %v1350, i64 1984
  %v1359 = getelementptr i8, ptr %v1350, i64 2232
  %v1360 = getelementptr i8, ptr %v1350, i64 2480
  %v1361 = getelementptr i8, ptr %v1350, i64 2728
  %v1362 = getelementptr i8, ptr %v1350, i64 2976
  %v1363 = getelementptr i8, ptr %v1350, i64 3224
  %v1364 = getelementptr i8, ptr %v1350, i64 3472
  %v1365 = getelementptr i8, ptr %v1350, i64 3720
  store double %v1204, ptr %v1350, align 1
  store double %v1205, ptr %v1351, align 1
  store double %v1206, ptr %v1352, align 1
  store double %v1207, ptr %v1353, align 1
  store double %v1208, ptr %v1354, align 1
  store double %v1209, ptr %v1355, align 1
  store double %v1210, ptr %v1356, align 1
  store double %v1211, ptr %v1357, align 1
  store double %v1212, ptr %v1358, align 1
  store double %v1213, ptr %v1359, align 1
  store double %v1214, ptr %v1360, align 1
  store double %v1215, ptr %v1361, align 1
  store double %v1216, ptr %v1362, align 1
  store double %v1217, ptr %v1363, align 1
  store double %v1218, ptr %v1364, align 1
  store double %v1219, ptr %v1365, align 1
  %v1366 = add nsw i64 %v1330, 1
  store i64 %v1366, ptr %v1327
  br label %b1328
b1329:
  store i64 16, ptr %v1367
  br label %b1368
b1368:
  %v1370 = load i64, ptr %v1367
  %v1371 = icmp sge i64 %v1370, 24
  br i1 %v1371, label %b1369, label %b1372
b1372:
  %v1373 = mul i64 %v1370, 248
  %v1374 = getelementptr i8, ptr %v25, i64 %v1373
  %v1375 = getelementptr i8, ptr %v1374, i64 248
  %v1376 = getelementptr i8, ptr %v1374, i64 496
  %v1377 = getelementptr i8, ptr %v1374, i64 744
  %v1378 = getelementptr i8, ptr %v1374, i64 992
  %v1379 = getelementptr i8, ptr %v1374, i64 1240
  %v1380 = getelementptr i8, ptr %v1374, i64 1488
  %v1381 = getelementptr i8, ptr %v1374, i64 1736
  store double %v1252, ptr %v1374, align 1
  store double %v1253, ptr %v1375, align 1
  store double %v1254, ptr %v1376, align 1
  store double %v1255, ptr %v1377, align 1
  store double %v1256, ptr %v1378, align 1
  store double %v1257, ptr %v1379, align 1
  store double %v1258, ptr %v1380, align 1
  store double %v1259, ptr %v1381, align 1
  %v1382 = getelementptr i8, ptr %v1374, i64 240
  %v1383 = getelementptr i8, ptr %v1382, i64 248
  %v1384 = getelementptr i8, ptr %v1382, i64 496
  %v1385 = getelementptr i8, ptr %v1382, i64 744
  %v1386 = getelementptr i8, ptr %v1382, i64 992
  %v1387 = getelementptr i8, ptr %v1382, i64 1240
  %v1388 = getelementptr i8, ptr %v1382, i64 1488
  %v1389 = getelementptr i8, ptr %v1382, i64 1736
  store double %v1252, ptr %v1382, align 1
  store double %v1253, ptr %v1383, align 1
  store double %v1254, ptr %v1384, align 1
  store double %v1255, ptr %v1385, align 1
  store double %v1256, ptr %v1386, align 1
  store double %v1257, ptr %v1387, align 1
  store double %v1258, ptr %v1388, align 1
  store double %v1259, ptr %v1389, align 1
  %v1390 = add nsw i64 %v1370, 8
  store i64 %v1390, ptr %v1367
  br label %b1368
b1369:
  store double %v1252, ptr %v1391, align 1
  store double %v1253, ptr %v1392, align 1
  store double %v1254, ptr %v1393, align 1
  store double %v1255, ptr %v1394, align 1
  store double %v1256, ptr %v1395, align 1
  store double %v1257, ptr %v1396, align 1
  store double %v1258, ptr %v1397, align 1
  store double %v1259, ptr %v1398, align 1
  store double %v1252, ptr %v1399, align 1
  store double %v1253, ptr %v1400, align 1
  store double %v1254, ptr %v1401, align 1
  store double %v1255, ptr %v1402, align 1
  store double %v1256, ptr %v1403, align 1
  store double %v1257, ptr %v1404, align 1
  store double %v1258, ptr %v1405, align 1
  store double %v1259, ptr %v1406, align 1
  %v1407 = add nsw i64 %v690, 1
  store i64 %v1407, ptr %v687
  br label %b688
b689:
  store i64 0, ptr %v0
  br label %b2
b1408:
  br label %b2
b2:
  %v1409 = load i64, ptr %v0
  ret i64 %v1409
b1410:
  unreachable
}
define internal i64 @task1_line101(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v25 = alloca i64
  %v32 = alloca i64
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
  %v12 = load double, ptr %v11
  %v13 = getelementptr i8, ptr %v3, i64 40
  %v14 = load double, ptr %v13
  %v15 = getelementptr i8, ptr %v3, i64 48
  %v16 = load ptr, ptr %v15
  %v17 = getelementptr i8, ptr %v3, i64 56
  %v18 = load i64, ptr %v17
  %v19 = getelementptr i8, ptr %v3, i64 64
  %v20 = load double, ptr %v19
  %v21 = getelementptr i8, ptr %v3, i64 72
  %v22 = load double, ptr %v21
  %v23 = add i64 0, %a2
  %v24 = add i64 0, %a3
  store i64 %v23, ptr %v25
  %v49 = insertelement <1 x double> poison, double %v20, i32 0
  %v50 = shufflevector <1 x double> %v49, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v59 = insertelement <1 x double> poison, double %v22, i32 0
  %v60 = shufflevector <1 x double> %v59, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v73 = insertelement <1 x double> poison, double %v12, i32 0
  %v74 = shufflevector <1 x double> %v73, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v76 = insertelement <1 x double> poison, double %v14, i32 0
  %v77 = shufflevector <1 x double> %v76, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b26
b26:
  %v28 = load i64, ptr %v25
  %v29 = icmp sge i64 %v28, %v24
  br i1 %v29, label %b27, label %b30
b30:
  %v31 = sub i64 %v28, 0
  store i64 0, ptr %v32
  %v40 = mul i64 %v28, 248
  %v42 = getelementptr i8, ptr %v4, i64 %v40
  %v52 = getelementptr i8, ptr %v8, i64 %v40
  %v70 = getelementptr i8, ptr %v16, i64 %v40
  br label %b33
b33:
  %v35 = load i64, ptr %v32
  %v36 = icmp sge i64 %v35, 2
  br i1 %v36, label %b34, label %b37
b37:
  %v38 = mul i64 %v35, 16
  %v39 = call i64 @llvm.smin.i64(i64 13, i64 %v38)
  %v41 = mul i64 %v39, 8
  %v43 = getelementptr i8, ptr %v42, i64 %v41
  %v44 = getelementptr i8, ptr %v43, i64 264
  %v45 = load <16 x double>, ptr %v44, align 1
  %v46 = getelementptr i8, ptr %v43, i64 248
  %v47 = load <16 x double>, ptr %v46, align 1
  %v48 = fsub <16 x double> %v45, %v47
  %v51 = fdiv <16 x double> %v48, %v50
  %v53 = getelementptr i8, ptr %v52, i64 %v41
  %v54 = getelementptr i8, ptr %v53, i64 504
  %v55 = load <16 x double>, ptr %v54, align 1
  %v56 = getelementptr i8, ptr %v53, i64 8
  %v57 = load <16 x double>, ptr %v56, align 1
  %v58 = fsub <16 x double> %v55, %v57
  %v61 = fdiv <16 x double> %v58, %v60
  %v62 = getelementptr i8, ptr %v43, i64 504
  %v63 = load <16 x double>, ptr %v62, align 1
  %v64 = getelementptr i8, ptr %v43, i64 8
  %v65 = load <16 x double>, ptr %v64, align 1
  %v66 = getelementptr i8, ptr %v53, i64 264
  %v67 = load <16 x double>, ptr %v66, align 1
  %v68 = getelementptr i8, ptr %v53, i64 248
  %v69 = load <16 x double>, ptr %v68, align 1
  %v71 = getelementptr i8, ptr %v70, i64 %v41
  %v72 = getelementptr i8, ptr %v71, i64 256
  %v75 = fadd <16 x double> %v51, %v61
  %v78 = fdiv <16 x double> %v75, %v77
  %v79 = fmul <16 x double> %v51, %v51
  %v80 = fsub <16 x double> %v78, %v79
  %v81 = fsub <16 x double> %v63, %v65
  %v82 = fdiv <16 x double> %v81, %v60
  %v83 = fmul <16 x double> splat (double 0x4000000000000000), %v82
  %v84 = fsub <16 x double> %v67, %v69
  %v85 = fdiv <16 x double> %v84, %v50
  %v86 = fmul <16 x double> %v83, %v85
  %v87 = fsub <16 x double> %v80, %v86
  %v88 = fmul <16 x double> %v61, %v61
  %v89 = fsub <16 x double> %v87, %v88
  %v90 = fmul <16 x double> %v74, %v89
  store <16 x double> %v90, ptr %v72, align 1
  %v91 = add nsw i64 %v35, 1
  store i64 %v91, ptr %v32
  br label %b33
b34:
  %v92 = add nsw i64 %v28, 1
  store i64 %v92, ptr %v25
  br label %b26
b27:
  br label %b2
b2:
  %v93 = load i64, ptr %v0
  ret i64 %v93
b94:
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
define internal i64 @task3_line101(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v25 = alloca i64
  %v32 = alloca i64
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
  %v12 = load double, ptr %v11
  %v13 = getelementptr i8, ptr %v3, i64 40
  %v14 = load double, ptr %v13
  %v15 = getelementptr i8, ptr %v3, i64 48
  %v16 = load ptr, ptr %v15
  %v17 = getelementptr i8, ptr %v3, i64 56
  %v18 = load i64, ptr %v17
  %v19 = getelementptr i8, ptr %v3, i64 64
  %v20 = load double, ptr %v19
  %v21 = getelementptr i8, ptr %v3, i64 72
  %v22 = load double, ptr %v21
  %v23 = add i64 0, %a2
  %v24 = add i64 0, %a3
  store i64 %v23, ptr %v25
  %v49 = insertelement <1 x double> poison, double %v20, i32 0
  %v50 = shufflevector <1 x double> %v49, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v59 = insertelement <1 x double> poison, double %v22, i32 0
  %v60 = shufflevector <1 x double> %v59, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v73 = insertelement <1 x double> poison, double %v12, i32 0
  %v74 = shufflevector <1 x double> %v73, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v76 = insertelement <1 x double> poison, double %v14, i32 0
  %v77 = shufflevector <1 x double> %v76, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b26
b26:
  %v28 = load i64, ptr %v25
  %v29 = icmp sge i64 %v28, %v24
  br i1 %v29, label %b27, label %b30
b30:
  %v31 = sub i64 %v28, 0
  store i64 0, ptr %v32
  %v40 = mul i64 %v28, 248
  %v42 = getelementptr i8, ptr %v4, i64 %v40
  %v52 = getelementptr i8, ptr %v8, i64 %v40
  %v70 = getelementptr i8, ptr %v16, i64 %v40
  br label %b33
b33:
  %v35 = load i64, ptr %v32
  %v36 = icmp sge i64 %v35, 2
  br i1 %v36, label %b34, label %b37
b37:
  %v38 = mul i64 %v35, 16
  %v39 = call i64 @llvm.smin.i64(i64 13, i64 %v38)
  %v41 = mul i64 %v39, 8
  %v43 = getelementptr i8, ptr %v42, i64 %v41
  %v44 = getelementptr i8, ptr %v43, i64 264
  %v45 = load <16 x double>, ptr %v44, align 1
  %v46 = getelementptr i8, ptr %v43, i64 248
  %v47 = load <16 x double>, ptr %v46, align 1
  %v48 = fsub <16 x double> %v45, %v47
  %v51 = fdiv <16 x double> %v48, %v50
  %v53 = getelementptr i8, ptr %v52, i64 %v41
  %v54 = getelementptr i8, ptr %v53, i64 504
  %v55 = load <16 x double>, ptr %v54, align 1
  %v56 = getelementptr i8, ptr %v53, i64 8
  %v57 = load <16 x double>, ptr %v56, align 1
  %v58 = fsub <16 x double> %v55, %v57
  %v61 = fdiv <16 x double> %v58, %v60
  %v62 = getelementptr i8, ptr %v43, i64 504
  %v63 = load <16 x double>, ptr %v62, align 1
  %v64 = getelementptr i8, ptr %v43, i64 8
  %v65 = load <16 x double>, ptr %v64, align 1
  %v66 = getelementptr i8, ptr %v53, i64 264
  %v67 = load <16 x double>, ptr %v66, align 1
  %v68 = getelementptr i8, ptr %v53, i64 248
  %v69 = load <16 x double>, ptr %v68, align 1
  %v71 = getelementptr i8, ptr %v70, i64 %v41
  %v72 = getelementptr i8, ptr %v71, i64 256
  %v75 = fadd <16 x double> %v51, %v61
  %v78 = fdiv <16 x double> %v75, %v77
  %v79 = fmul <16 x double> %v51, %v51
  %v80 = fsub <16 x double> %v78, %v79
  %v81 = fsub <16 x double> %v63, %v65
  %v82 = fdiv <16 x double> %v81, %v60
  %v83 = fmul <16 x double> splat (double 0x4000000000000000), %v82
  %v84 = fsub <16 x double> %v67, %v69
  %v85 = fdiv <16 x double> %v84, %v50
  %v86 = fmul <16 x double> %v83, %v85
  %v87 = fsub <16 x double> %v80, %v86
  %v88 = fmul <16 x double> %v61, %v61
  %v89 = fsub <16 x double> %v87, %v88
  %v90 = fmul <16 x double> %v74, %v89
  store <16 x double> %v90, ptr %v72, align 1
  %v91 = add nsw i64 %v35, 1
  store i64 %v91, ptr %v32
  br label %b33
b34:
  %v92 = add nsw i64 %v28, 1
  store i64 %v92, ptr %v25
  br label %b26
b27:
  br label %b2
b2:
  %v93 = load i64, ptr %v0
  ret i64 %v93
b94:
  unreachable
}
define internal i64 @task4_line133(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v39 = alloca i64
  %v46 = alloca i64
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
  %v18 = load double, ptr %v17
  %v19 = getelementptr i8, ptr %v3, i64 64
  %v20 = load double, ptr %v19
  %v21 = getelementptr i8, ptr %v3, i64 72
  %v22 = load ptr, ptr %v21
  %v23 = getelementptr i8, ptr %v3, i64 80
  %v24 = load i64, ptr %v23
  %v25 = getelementptr i8, ptr %v3, i64 88
  %v26 = load ptr, ptr %v25
  %v27 = getelementptr i8, ptr %v3, i64 96
  %v28 = load i64, ptr %v27
  %v29 = getelementptr i8, ptr %v3, i64 104
  %v30 = load double, ptr %v29
  %v31 = getelementptr i8, ptr %v3, i64 112
  %v32 = load double, ptr %v31
  %v33 = getelementptr i8, ptr %v3, i64 120
  %v34 = load double, ptr %v33
  %v35 = getelementptr i8, ptr %v3, i64 128
  %v36 = load double, ptr %v35
  %v37 = add i64 0, %a2
  %v38 = add i64 0, %a3
  store i64 %v37, ptr %v39
  %v81 = insertelement <1 x double> poison, double %v16, i32 0
  %v82 = shufflevector <1 x double> %v81, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v84 = insertelement <1 x double> poison, double %v18, i32 0
  %v85 = shufflevector <1 x double> %v84, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v91 = insertelement <1 x double> poison, double %v20, i32 0
  %v92 = shufflevector <1 x double> %v91, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v97 = insertelement <1 x double> poison, double %v34, i32 0
  %v98 = shufflevector <1 x double> %v97, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v104 = insertelement <1 x double> poison, double %v36, i32 0
  %v105 = shufflevector <1 x double> %v104, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v110 = insertelement <1 x double> poison, double %v30, i32 0
  %v111 = shufflevector <1 x double> %v110, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v145 = insertelement <1 x double> poison, double %v32, i32 0
  %v146 = shufflevector <1 x double> %v145, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b40
b40:
  %v42 = load i64, ptr %v39
  %v43 = icmp sge i64 %v42, %v38
  br i1 %v43, label %b41, label %b44
b44:
  %v45 = sub i64 %v42, 0
  store i64 0, ptr %v46
  %v54 = mul i64 %v42, 248
  %v56 = getelementptr i8, ptr %v22, i64 %v54
  %v62 = getelementptr i8, ptr %v8, i64 %v54
  %v72 = getelementptr i8, ptr %v12, i64 %v54
  %v78 = getelementptr i8, ptr %v4, i64 %v54
  %v127 = mul i64 %v42, 232
  %v128 = getelementptr i8, ptr %v26, i64 %v127
  br label %b47
b47:
  %v49 = load i64, ptr %v46
  %v50 = icmp sge i64 %v49, 2
  br i1 %v50, label %b48, label %b51
b51:
  %v52 = mul i64 %v49, 16
  %v53 = call i64 @llvm.smin.i64(i64 13, i64 %v52)
  %v55 = mul i64 %v53, 8
  %v57 = getelementptr i8, ptr %v56, i64 %v55
  %v58 = getelementptr i8, ptr %v57, i64 256
  %v59 = load <16 x double>, ptr %v58, align 1
  %v60 = getelementptr i8, ptr %v57, i64 248
  %v61 = load <16 x double>, ptr %v60, align 1
  %v63 = getelementptr i8, ptr %v62, i64 %v55
  %v64 = getelementptr i8, ptr %v63, i64 256
  %v65 = load <16 x double>, ptr %v64, align 1
  %v66 = getelementptr i8, ptr %v57, i64 8
  %v67 = load <16 x double>, ptr %v66, align 1
  %v68 = getelementptr i8, ptr %v57, i64 264
  %v69 = load <16 x double>, ptr %v68, align 1
  %v70 = getelementptr i8, ptr %v57, i64 504
  %v71 = load <16 x double>, ptr %v70, align 1
  %v73 = getelementptr i8, ptr %v72, i64 %v55
  %v74 = getelementptr i8, ptr %v73, i64 264
  %v75 = load <16 x double>, ptr %v74, align 1
  %v76 = getelementptr i8, ptr %v73, i64 248
  %v77 = load <16 x double>, ptr %v76, align 1
  %v79 = getelementptr i8, ptr %v78, i64 %v55
  %v80 = getelementptr i8, ptr %v79, i64 256
  %v83 = fmul <16 x double> %v59, %v82
  %v86 = fdiv <16 x double> %v83, %v85
  %v87 = fsub <16 x double> %v59, %v61
  %v88 = fmul <16 x double> %v86, %v87
  %v89 = fsub <16 x double> %v59, %v88
  %v90 = fmul <16 x double> %v65, %v82
  %v93 = fdiv <16 x double> %v90, %v92
  %v94 = fsub <16 x double> %v59, %v67
  %v95 = fmul <16 x double> %v93, %v94
  %v96 = fsub <16 x double> %v89, %v95
  %v99 = fmul <16 x double> splat (double 0x4000000000000000), %v59
  %v100 = fsub <16 x double> %v69, %v99
  %v101 = fadd <16 x double> %v100, %v61
  %v102 = fmul <16 x double> %v98, %v101
  %v103 = fadd <16 x double> %v96, %v102
  %v106 = fsub <16 x double> %v71, %v99
  %v107 = fadd <16 x double> %v106, %v67
  %v108 = fmul <16 x double> %v105, %v107
  %v109 = fadd <16 x double> %v103, %v108
  %v112 = fsub <16 x double> %v75, %v77
  %v113 = fmul <16 x double> %v111, %v112
  %v114 = fsub <16 x double> %v109, %v113
  store <16 x double> %v114, ptr %v80, align 1
  %v115 = getelementptr i8, ptr %v63, i64 248
  %v116 = load <16 x double>, ptr %v115, align 1
  %v117 = getelementptr i8, ptr %v63, i64 8
  %v118 = load <16 x double>, ptr %v117, align 1
  %v119 = getelementptr i8, ptr %v63, i64 264
  %v120 = load <16 x double>, ptr %v119, align 1
  %v121 = getelementptr i8, ptr %v63, i64 504
  %v122 = load <16 x double>, ptr %v121, align 1
  %v123 = getelementptr i8, ptr %v73, i64 504
  %v124 = load <16 x double>, ptr %v123, align 1
  %v125 = getelementptr i8, ptr %v73, i64 8
  %v126 = load <16 x double>, ptr %v125, align 1
  %v129 = getelementptr i8, ptr %v128, i64 %v55
  %v130 = fsub <16 x double> %v65, %v116
  %v131 = fmul <16 x double> %v86, %v130
  %v132 = fsub <16 x double> %v65, %v131
  %v133 = fsub <16 x double> %v65, %v118
  %v134 = fmul <16 x double> %v93, %v133
  %v135 = fsub <16 x double> %v132, %v134
  %v136 = fmul <16 x double> splat (double 0x4000000000000000), %v65
  %v137 = fsub <16 x double> %v120, %v136
  %v138 = fadd <16 x double> %v137, %v116
  %v139 = fmul <16 x double> %v98, %v138
  %v140 = fadd <16 x double> %v135, %v139
  %v141 = fsub <16 x double> %v122, %v136
  %v142 = fadd <16 x double> %v141, %v118
  %v143 = fmul <16 x double> %v105, %v142
  %v144 = fadd <16 x double> %v140, %v143
  %v147 = fsub <16 x double> %v124, %v126
  %v148 = fmul <16 x double> %v146, %v147
  %v149 = fsub <16 x double> %v144, %v148
  store <16 x double> %v149, ptr %v129, align 1
  %v150 = add nsw i64 %v49, 1
  store i64 %v150, ptr %v46
  br label %b47
b48:
  %v151 = add nsw i64 %v42, 1
  store i64 %v151, ptr %v39
  br label %b40
b41:
  br label %b2
b2:
  %v152 = load i64, ptr %v0
  ret i64 %v152
b153:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
