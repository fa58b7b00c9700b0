declare i64 @thalweg_poll(i64)
declare double @llvm.fabs.f64(double)
declare i1 @thalweg_claim(i64, i64)
declare i64 @llvm.smin.i64(i64, i64)
declare <8 x double> @llvm.masked.load.v8f64.p0(ptr, i32, <8 x i1>, <8 x double>)
declare void @llvm.masked.store.v8f64.p0(<8 x double>, ptr, i32, <8 x i1>)
declare i64 @thalweg_fork(i64, i64, i64, i64, i64, i64)
declare i64 @llvm.cttz.i64(i64, i1)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v113 = alloca i1
  %v159 = alloca [7688 x i8], align 64
  %v160 = alloca i64
  %v171 = alloca i64
  %v187 = alloca double
  %v188 = alloca i64
  %v236 = alloca [7688 x i8], align 64
  %v237 = alloca [248 x i8], align 64
  %v238 = alloca i64
  %v244 = alloca <8 x double>
  %v245 = alloca <8 x double>
  %v246 = alloca <8 x double>
  %v247 = alloca <8 x double>
  %v248 = alloca i64
  %v274 = alloca <8 x double>
  %v275 = alloca <8 x double>
  %v276 = alloca <8 x double>
  %v277 = alloca <8 x double>
  %v278 = alloca i64
  %v298 = alloca <8 x double>
  %v299 = alloca <8 x double>
  %v300 = alloca <8 x double>
  %v301 = alloca <8 x double>
  %v302 = alloca i64
  %v344 = alloca <8 x double>
  %v345 = alloca <8 x double>
  %v346 = alloca <8 x double>
  %v347 = alloca <8 x double>
  %v348 = alloca i64
  %v370 = alloca <8 x double>
  %v371 = alloca <8 x double>
  %v372 = alloca <8 x double>
  %v373 = alloca <8 x double>
  %v374 = alloca i64
  %v393 = alloca <8 x double>
  %v394 = alloca <8 x double>
  %v395 = alloca <8 x double>
  %v396 = alloca <8 x double>
  %v397 = alloca i64
  %v445 = alloca [10 x i64], align 64
  %v475 = alloca i64
  %v481 = alloca [6728 x i8], align 64
  %v482 = alloca i64
  %v516 = alloca i64
  %v551 = alloca i64
  %v583 = alloca i64
  %v593 = alloca i64
  %v607 = alloca i64
  %v621 = alloca i64
  %v789 = alloca i64
  %v805 = alloca <8 x double>
  %v809 = alloca <8 x double>
  %v811 = alloca <8 x double>
  %v814 = alloca <8 x double>
  %v816 = alloca i64
  %v830 = alloca i64
  %v884 = alloca [6728 x i8], align 64
  %v896 = alloca [18 x i64], align 64
  %v922 = alloca i64
  %v932 = alloca i64
  %v946 = alloca i64
  %v960 = alloca [248 x i8], align 64
  %v961 = alloca i64
  %v974 = alloca <8 x double>
  %v975 = alloca <8 x double>
  %v976 = alloca <8 x double>
  %v977 = alloca <8 x double>
  %v978 = alloca i64
  %v1000 = alloca <8 x double>
  %v1001 = alloca <8 x double>
  %v1002 = alloca <8 x double>
  %v1003 = alloca <8 x double>
  %v1004 = alloca i64
  %v1023 = alloca <8 x double>
  %v1024 = alloca <8 x double>
  %v1025 = alloca <8 x double>
  %v1026 = alloca <8 x double>
  %v1027 = alloca i64
  %v1067 = alloca <8 x double>
  %v1068 = alloca <8 x double>
  %v1069 = alloca <8 x double>
  %v1070 = alloca <8 x double>
  %v1071 = alloca i64
  %v1093 = alloca <8 x double>
  %v1094 = alloca <8 x double>
  %v1095 = alloca <8 x double>
  %v1096 = alloca <8 x double>
  %v1097 = alloca i64
  %v1116 = alloca <8 x double>
  %v1117 = alloca <8 x double>
  %v1118 = alloca <8 x double>
  %v1119 = alloca <8 x double>
  %v1120 = alloca i64
  %v1157 = alloca i64
  %v1325 = alloca i64
  %v1341 = alloca <8 x double>
  %v1345 = alloca <8 x double>
  %v1347 = alloca <8 x double>
  %v1350 = alloca <8 x double>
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
  %v71 = getelementptr i8, ptr %v3, i64 216
  %v72 = load double, ptr %v71
  %v73 = getelementptr i8, ptr %v3, i64 224
  %v74 = load double, ptr %v73
  %v75 = icmp eq i64 %v16, 31
  %v76 = and i1 true, %v75
  %v77 = icmp eq i64 %v18, 248
  %v78 = icmp slt i64 31, 2
  %v79 = or i1 %v77, %v78
  %v80 = icmp eq i64 961, 0
  %v81 = or i1 %v79, %v80
  %v82 = and i1 %v76, %v81
  %v83 = icmp eq i64 %v20, 31
  %v84 = and i1 %v82, %v83
  %v85 = icmp eq i64 %v22, 8
  %v86 = or i1 %v85, %v78
  %v87 = or i1 %v86, %v80
  %v88 = and i1 %v84, %v87
  %v89 = icmp eq i64 %v35, 31
  %v90 = and i1 %v88, %v89
  %v91 = icmp eq i64 %v37, 248
  %v92 = or i1 %v91, %v78
  %v93 = or i1 %v92, %v80
  %v94 = and i1 %v90, %v93
  %v95 = icmp eq i64 %v39, 31
  %v96 = and i1 %v94, %v95
  %v97 = icmp eq i64 %v41, 8
  %v98 = or i1 %v97, %v78
  %v99 = or i1 %v98, %v80
  %v100 = and i1 %v96, %v99
  %v101 = icmp eq i64 %v54, 31
  %v102 = and i1 %v100, %v101
  %v103 = icmp eq i64 %v56, 248
  %v104 = or i1 %v103, %v78
  %v105 = or i1 %v104, %v80
  %v106 = and i1 %v102, %v105
  %v107 = icmp eq i64 %v58, 31
  %v108 = and i1 %v106, %v107
  %v109 = icmp eq i64 %v60, 8
  %v110 = or i1 %v109, %v78
  %v111 = or i1 %v110, %v80
  %v112 = and i1 %v108, %v111
  store i1 %v112, ptr %v113
  %v114 = getelementptr i8, ptr %v10, i64 8
  %v115 = load i64, ptr %v114
  %v116 = add i64 %v115, 0
  %v117 = add i64 %v115, 7688
  %v118 = getelementptr i8, ptr %v29, i64 8
  %v119 = load i64, ptr %v118
  %v120 = add i64 %v119, 0
  %v121 = add i64 %v119, 7688
  %v122 = icmp sle i64 %v117, %v120
  %v123 = icmp sle i64 %v121, %v116
  %v124 = or i1 %v122, %v123
  %v125 = or i1 %v80, %v80
  %v126 = or i1 %v124, %v125
  %v127 = load i1, ptr %v113
  %v128 = and i1 %v127, %v126
  store i1 %v128, ptr %v113
  %v129 = load i64, ptr %v114
  %v130 = add i64 %v129, 0
  %v131 = add i64 %v129, 7688
  %v132 = getelementptr i8, ptr %v48, i64 8
  %v133 = load i64, ptr %v132
  %v134 = add i64 %v133, 0
  %v135 = add i64 %v133, 7688
  %v136 = icmp sle i64 %v131, %v134
  %v137 = icmp sle i64 %v135, %v130
  %v138 = or i1 %v136, %v137
  %v139 = or i1 %v138, %v125
  %v140 = load i1, ptr %v113
  %v141 = and i1 %v140, %v139
  store i1 %v141, ptr %v113
  %v142 = load i64, ptr %v118
  %v143 = add i64 %v142, 0
  %v144 = add i64 %v142, 7688
  %v145 = load i64, ptr %v132
  %v146 = add i64 %v145, 0
  %v147 = add i64 %v145, 7688
  %v148 = icmp sle i64 %v144, %v146
  %v149 = icmp sle i64 %v147, %v143
  %v150 = or i1 %v148, %v149
  %v151 = or i1 %v150, %v125
  %v152 = load i1, ptr %v113
  %v153 = and i1 %v152, %v151
  store i1 %v153, ptr %v113
  %v154 = load i1, ptr %v113
  %v155 = xor i1 %v154, -1
  br i1 %v155, label %b156, label %b157, !prof !0
b156:
  ret i64 -1
b158:
  br label %b157
b157:
  store i64 0, ptr %v160
  br label %b161
b161:
  %v163 = load i64, ptr %v160
  %v164 = icmp sge i64 %v163, 30
  br i1 %v164, label %b162, label %b165
b165:
  %v166 = mul i64 %v163, 256
  %v167 = getelementptr i8, ptr %v159, i64 %v166
  store <32 x double> splat (double 0x0000000000000000), ptr %v167, align 1
  %v168 = add nsw i64 %v163, 1
  store i64 %v168, ptr %v160
  br label %b161
b162:
  %v169 = getelementptr i8, ptr %v159, i64 7624
  store <8 x double> splat (double 0x0000000000000000), ptr %v169, align 1
  %v172 = fmul double 0x4000000000000000, %v70
  %v173 = fmul double 0x4000000000000000, %v72
  %v174 = fmul double %v72, %v72
  %v175 = fmul double %v70, %v70
  %v176 = fadd double %v175, %v174
  %v177 = fmul double 0x4000000000000000, %v176
  %v178 = fmul double 0x4000000000000000, %v62
  %v179 = fmul double %v178, %v70
  %v180 = fdiv double %v68, %v179
  %v181 = fmul double %v178, %v72
  %v182 = fdiv double %v68, %v181
  %v183 = fmul double %v64, %v68
  %v184 = fdiv double %v183, %v175
  %v185 = fdiv double %v183, %v174
  %v186 = fmul double %v66, %v68
  store double 0x3FF0000000000000, ptr %v187
  store i64 0, ptr %v188
  %v210 = call double @llvm.fabs.f64(double %v174)
  %v211 = fcmp oeq double %v210, 0x7FF0000000000000
  %v212 = call double @llvm.fabs.f64(double %v72)
  %v213 = fcmp olt double %v212, 0x7FF0000000000000
  %v214 = and i1 %v211, %v213
  %v215 = xor i1 %v214, -1
  %v216 = xor i1 %v215, -1
  %v223 = call double @llvm.fabs.f64(double %v175)
  %v224 = fcmp oeq double %v223, 0x7FF0000000000000
  %v225 = call double @llvm.fabs.f64(double %v70)
  %v226 = fcmp olt double %v225, 0x7FF0000000000000
  %v227 = and i1 %v224, %v226
  %v228 = xor i1 %v227, -1
  %v229 = xor i1 %v228, -1
  %v312 = trunc <8 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7> to <8 x i32>
  %v446 = getelementptr i8, ptr %v445, i64 8
  %v447 = getelementptr i8, ptr %v445, i64 16
  %v448 = getelementptr i8, ptr %v445, i64 24
  %v449 = getelementptr i8, ptr %v445, i64 32
  %v450 = getelementptr i8, ptr %v445, i64 40
  %v451 = getelementptr i8, ptr %v445, i64 48
  %v452 = getelementptr i8, ptr %v445, i64 56
  %v453 = getelementptr i8, ptr %v445, i64 64
  %v454 = getelementptr i8, ptr %v445, i64 72
  %v455 = ptrtoint ptr %v445 to i64
  %v456 = icmp sgt i64 29, 0
  %v502 = insertelement <1 x double> poison, double %v174, i32 0
  %v503 = shufflevector <1 x double> %v502, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v506 = insertelement <1 x double> poison, double %v175, i32 0
  %v507 = shufflevector <1 x double> %v506, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v513 = insertelement <1 x double> poison, double %v177, i32 0
  %v514 = shufflevector <1 x double> %v513, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v539 = shufflevector <1 x double> %v502, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v542 = shufflevector <1 x double> %v506, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v548 = shufflevector <1 x double> %v513, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v852 = fcmp une double %v179, 0x0000000000000000
  %v853 = xor i1 %v852, -1
  %v860 = fcmp une double %v181, 0x0000000000000000
  %v861 = xor i1 %v860, -1
  %v868 = fcmp une double %v175, 0x0000000000000000
  %v869 = xor i1 %v868, -1
  %v876 = fcmp une double %v174, 0x0000000000000000
  %v877 = xor i1 %v876, -1
  %v897 = getelementptr i8, ptr %v896, i64 8
  %v898 = getelementptr i8, ptr %v896, i64 16
  %v899 = getelementptr i8, ptr %v896, i64 24
  %v900 = getelementptr i8, ptr %v896, i64 32
  %v901 = getelementptr i8, ptr %v896, i64 40
  %v902 = getelementptr i8, ptr %v896, i64 48
  %v903 = getelementptr i8, ptr %v896, i64 56
  %v904 = getelementptr i8, ptr %v896, i64 64
  %v905 = getelementptr i8, ptr %v896, i64 72
  %v906 = getelementptr i8, ptr %v896, i64 80
  %v907 = getelementptr i8, ptr %v896, i64 88
  %v908 = getelementptr i8, ptr %v896, i64 96
  %v909 = getelementptr i8, ptr %v896, i64 104
  %v910 = getelementptr i8, ptr %v896, i64 112
  %v911 = getelementptr i8, ptr %v896, i64 120
  %v912 = getelementptr i8, ptr %v896, i64 128
  %v913 = getelementptr i8, ptr %v896, i64 136
  %v914 = ptrtoint ptr %v896 to i64
  br label %b189
b189:
  %v191 = load i64, ptr %v188
  %v192 = load double, ptr %v187
  %v193 = load i64, ptr %v1
  %v194 = sub i64 %v193, 87105
  store i64 %v194, ptr %v1
  %v195 = load i64, ptr %v1
  %v196 = icmp slt i64 %v195, 0
  br i1 %v196, label %b197, label %b198, !prof !0
b197:
  store i64 524288, ptr %v1
  %v199 = call i64 @thalweg_poll(i64 %a0)
  %v200 = icmp slt i64 %v199, 0
  br i1 %v200, label %b201, label %b202
b201:
  store i64 %v199, ptr %v0
  br label %b2
b203:
  br label %b202
b202:
  br label %b198
b198:
  %v204 = fcmp ogt double %v192, %v74
  br i1 %v204, label %b206, label %b207
b206:
  br label %b205
b208:
  br label %b207
b207:
  store i64 %v191, ptr %v171
  br label %b170
b209:
  br label %b205
b205:
  br i1 %v216, label %b217, label %b218, !prof !0
b217:
  %v219 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v219, label %b220, label %b221
b220:
  store atomic i64 -5, ptr %v3 release, align 8
  br label %b221
b221:
  store i64 -5, ptr %v0
  br label %b2
b222:
  br label %b218
b218:
  br i1 %v229, label %b230, label %b231, !prof !0
b230:
  %v232 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v232, label %b233, label %b234
b233:
  store atomic i64 -6, ptr %v3 release, align 8
  br label %b234
b234:
  store i64 -6, ptr %v0
  br label %b2
b235:
  br label %b231
b231:
  store i64 0, ptr %v238
  br label %b239
b239:
  %v241 = load i64, ptr %v238
  %v242 = icmp sge i64 %v241, 31
  br i1 %v242, label %b240, label %b243
b243:
  store <8 x double> splat (double 0x0000000000000000), ptr %v244
  store <8 x double> splat (double 0x0000000000000000), ptr %v245
  store <8 x double> splat (double 0x0000000000000000), ptr %v246
  store <8 x double> splat (double 0x0000000000000000), ptr %v247
  store i64 0, ptr %v248
  %v258 = mul i64 %v241, 248
  %v260 = getelementptr i8, ptr %v6, i64 %v258
  %v263 = getelementptr i8, ptr %v236, i64 %v258
  br label %b249
b249:
  %v251 = load i64, ptr %v248
  %v252 = icmp sge i64 %v251, 16
  br i1 %v252, label %b250, label %b253
b253:
  %v254 = load <8 x double>, ptr %v244
  %v255 = load <8 x double>, ptr %v245
  %v256 = load <8 x double>, ptr %v246
  %v257 = load <8 x double>, ptr %v247
  %v259 = mul i64 %v251, 8
  %v261 = getelementptr i8, ptr %v260, i64 %v259
  %v262 = load <16 x double>, ptr %v261, align 1
  %v264 = getelementptr i8, ptr %v263, i64 %v259
  store <16 x double> %v262, ptr %v264, align 1
  store <8 x double> %v256, ptr %v244
  store <8 x double> %v257, ptr %v245
  %v265 = shufflevector <16 x double> %v262, <16 x double> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v266 = fadd <8 x double> %v254, %v265
  store <8 x double> %v266, ptr %v246
  %v267 = shufflevector <16 x double> %v262, <16 x double> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v268 = fadd <8 x double> %v255, %v267
  store <8 x double> %v268, ptr %v247
  %v269 = add nsw i64 %v251, 16
  store i64 %v269, ptr %v248
  br label %b249
b250:
  %v270 = load <8 x double>, ptr %v244
  %v271 = load <8 x double>, ptr %v245
  %v272 = load <8 x double>, ptr %v246
  %v273 = load <8 x double>, ptr %v247
  store <8 x double> %v270, ptr %v274
  store <8 x double> %v271, ptr %v275
  store <8 x double> %v272, ptr %v276
  store <8 x double> %v273, ptr %v277
  store i64 16, ptr %v278
  br label %b279
b279:
  %v281 = load i64, ptr %v278
  %v282 = icmp sge i64 %v281, 24
  br i1 %v282, label %b280, label %b283
b283:
  %v284 = load <8 x double>, ptr %v274
  %v285 = load <8 x double>, ptr %v275
  %v286 = load <8 x double>, ptr %v276
  %v287 = load <8 x double>, ptr %v277
  %v288 = mul i64 %v281, 8
  %v289 = getelementptr i8, ptr %v260, i64 %v288
  %v290 = load <8 x double>, ptr %v289, align 1
  %v291 = getelementptr i8, ptr %v263, i64 %v288
  store <8 x double> %v290, ptr %v291, align 1
  store <8 x double> %v285, ptr %v274
  store <8 x double> %v286, ptr %v275
  store <8 x double> %v287, ptr %v276
  %v292 = fadd <8 x double> %v284, %v290
  store <8 x double> %v292, ptr %v277
  %v293 = add nsw i64 %v281, 8
  store i64 %v293, ptr %v278
  br label %b279
b280:
  %v294 = load <8 x double>, ptr %v274
  %v295 = load <8 x double>, ptr %v275
  %v296 = load <8 x double>, ptr %v276
  %v297 = load <8 x double>, ptr %v277
  store <8 x double> %v294, ptr %v298
  store <8 x double> %v295, ptr %v299
  store <8 x double> %v296, ptr %v300
  store <8 x double> %v297, ptr %v301
  store i64 24, ptr %v302
  br label %b303
b303:
  %v305 = load i64, ptr %v302
  %v306 = icmp sge i64 %v305, 31
  br i1 %v306, label %b304, label %b307
b307:
  %v308 = load <8 x double>, ptr %v298
  %v309 = load <8 x double>, ptr %v299
  %v310 = load <8 x double>, ptr %v300
  %v311 = load <8 x double>, ptr %v301
  %v313 = mul i64 %v305, -1
  %v314 = add i64 %v313, 31
  %v315 = call i64 @llvm.smin.i64(i64 8, i64 %v314)
  %v316 = trunc i64 %v315 to i32
  %v317 = insertelement <1 x i32> poison, i32 %v316, i32 0
  %v318 = shufflevector <1 x i32> %v317, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v319 = icmp slt <8 x i32> %v312, %v318
  %v320 = mul i64 %v305, 8
  %v321 = getelementptr i8, ptr %v260, i64 %v320
  %v322 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v321, i32 1, <8 x i1> %v319, <8 x double> zeroinitializer)
  %v323 = getelementptr i8, ptr %v263, i64 %v320
  call void @llvm.masked.store.v8f64.p0(<8 x double> %v322, ptr %v323, i32 1, <8 x i1> %v319)
  store <8 x double> %v309, ptr %v298
  store <8 x double> %v310, ptr %v299
  store <8 x double> %v311, ptr %v300
  %v324 = fadd <8 x double> %v308, %v322
  %v325 = select <8 x i1> %v319, <8 x double> %v324, <8 x double> %v308
  store <8 x double> %v325, ptr %v301
  %v326 = add nsw i64 %v305, 8
  store i64 %v326, ptr %v302
  br label %b303
b304:
  %v327 = load <8 x double>, ptr %v298
  %v328 = load <8 x double>, ptr %v299
  %v329 = load <8 x double>, ptr %v300
  %v330 = load <8 x double>, ptr %v301
  %v331 = fadd <8 x double> %v327, %v329
  %v332 = fadd <8 x double> %v328, %v330
  %v333 = fadd <8 x double> %v331, %v332
  %v334 = shufflevector <8 x double> %v333, <8 x double> poison, <8 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6>
  %v335 = fadd <8 x double> %v333, %v334
  %v336 = shufflevector <8 x double> %v335, <8 x double> poison, <8 x i32> <i32 2, i32 3, i32 0, i32 1, i32 6, i32 7, i32 4, i32 5>
  %v337 = fadd <8 x double> %v335, %v336
  %v338 = shufflevector <8 x double> %v337, <8 x double> poison, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2, i32 3>
  %v339 = fadd <8 x double> %v337, %v338
  %v340 = extractelement <8 x double> %v339, i32 0
  %v341 = mul i64 %v241, 8
  %v342 = getelementptr i8, ptr %v237, i64 %v341
  store double %v340, ptr %v342, align 1
  %v343 = add nsw i64 %v241, 1
  store i64 %v343, ptr %v238
  br label %b239
b240:
  store <8 x double> splat (double 0x0000000000000000), ptr %v344
  store <8 x double> splat (double 0x0000000000000000), ptr %v345
  store <8 x double> splat (double 0x0000000000000000), ptr %v346
  store <8 x double> splat (double 0x0000000000000000), ptr %v347
  store i64 0, ptr %v348
  br label %b349
b349:
  %v351 = load i64, ptr %v348
  %v352 = icmp sge i64 %v351, 16
  br i1 %v352, label %b350, label %b353
b353:
  %v354 = load <8 x double>, ptr %v344
  %v355 = load <8 x double>, ptr %v345
  %v356 = load <8 x double>, ptr %v346
  %v357 = load <8 x double>, ptr %v347
  store <8 x double> %v356, ptr %v344
  store <8 x double> %v357, ptr %v345
  %v358 = mul i64 %v351, 8
  %v359 = getelementptr i8, ptr %v237, i64 %v358
  %v360 = load <16 x double>, ptr %v359, align 1
  %v361 = shufflevector <16 x double> %v360, <16 x double> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v362 = fadd <8 x double> %v354, %v361
  store <8 x double> %v362, ptr %v346
  %v363 = shufflevector <16 x double> %v360, <16 x double> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v364 = fadd <8 x double> %v355, %v363
  store <8 x double> %v364, ptr %v347
  %v365 = add nsw i64 %v351, 16
  store i64 %v365, ptr %v348
  br label %b349
b350:
  %v366 = load <8 x double>, ptr %v344
  %v367 = load <8 x double>, ptr %v345
  %v368 = load <8 x double>, ptr %v346
  %v369 = load <8 x double>, ptr %v347
  store <8 x double> %v366, ptr %v370
  store <8 x double> %v367, ptr %v371
  store <8 x double> %v368, ptr %v372
  store <8 x double> %v369, ptr %v373
  store i64 16, ptr %v374
  br label %b375
b375:
  %v377 = load i64, ptr %v374
  %v378 = icmp sge i64 %v377, 24
  br i1 %v378, label %b376, label %b379
b379:
  %v380 = load <8 x double>, ptr %v370
  %v381 = load <8 x double>, ptr %v371
  %v382 = load <8 x double>, ptr %v372
  %v383 = load <8 x double>, ptr %v373
  store <8 x double> %v381, ptr %v370
  store <8 x double> %v382, ptr %v371
  store <8 x double> %v383, ptr %v372
  %v384 = mul i64 %v377, 8
  %v385 = getelementptr i8, ptr %v237, i64 %v384
  %v386 = load <8 x double>, ptr %v385, align 1
  %v387 = fadd <8 x double> %v380, %v386
  store <8 x double> %v387, ptr %v373
  %v388 = add nsw i64 %v377, 8
  store i64 %v388, ptr %v374
  br label %b375
b376:
  %v389 = load <8 x double>, ptr %v370
  %v390 = load <8 x double>, ptr %v371
  %v391 = load <8 x double>, ptr %v372
  %v392 = load <8 x double>, ptr %v373
  store <8 x double> %v389, ptr %v393
  store <8 x double> %v390, ptr %v394
  store <8 x double> %v391, ptr %v395
  store <8 x double> %v392, ptr %v396
  store i64 24, ptr %v397
  br label %b398
b398:
  %v400 = load i64, ptr %v397
  %v401 = icmp sge i64 %v400, 31
  br i1 %v401, label %b399, label %b402
b402:
  %v403 = load <8 x double>, ptr %v393
  %v404 = load <8 x double>, ptr %v394
  %v405 = load <8 x double>, ptr %v395
  %v406 = load <8 x double>, ptr %v396
  %v407 = mul i64 %v400, -1
  %v408 = add i64 %v407, 31
  %v409 = call i64 @llvm.smin.i64(i64 8, i64 %v408)
  %v410 = trunc i64 %v409 to i32
  %v411 = insertelement <1 x i32> poison, i32 %v410, i32 0
  %v412 = shufflevector <1 x i32> %v411, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v413 = icmp slt <8 x i32> %v312, %v412
  store <8 x double> %v404, ptr %v393
  store <8 x double> %v405, ptr %v394
  store <8 x double> %v406, ptr %v395
  %v414 = mul i64 %v400, 8
  %v415 = getelementptr i8, ptr %v237, i64 %v414
  %v416 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v415, i32 1, <8 x i1> %v413, <8 x double> zeroinitializer)
  %v417 = fadd <8 x double> %v403, %v416
  %v418 = select <8 x i1> %v413, <8 x double> %v417, <8 x double> %v403
  store <8 x double> %v418, ptr %v396
  %v419 = add nsw i64 %v400, 8
  store i64 %v419, ptr %v397
  br label %b398
b399:
  %v420 = load <8 x double>, ptr %v393
  %v421 = load <8 x double>, ptr %v394
  %v422 = load <8 x double>, ptr %v395
  %v423 = load <8 x double>, ptr %v396
  %v424 = fadd <8 x double> %v420, %v422
  %v425 = fadd <8 x double> %v421, %v423
  %v426 = fadd <8 x double> %v424, %v425
  %v427 = shufflevector <8 x double> %v426, <8 x double> poison, <8 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6>
  %v428 = fadd <8 x double> %v426, %v427
  %v429 = shufflevector <8 x double> %v428, <8 x double> poison, <8 x i32> <i32 2, i32 3, i32 0, i32 1, i32 6, i32 7, i32 4, i32 5>
  %v430 = fadd <8 x double> %v428, %v429
  %v431 = shufflevector <8 x double> %v430, <8 x double> poison, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2, i32 3>
  %v432 = fadd <8 x double> %v430, %v431
  %v433 = extractelement <8 x double> %v432, i32 0
  %v434 = load i64, ptr %v1
  %v435 = sub i64 %v434, 14935
  store i64 %v435, ptr %v1
  %v436 = load i64, ptr %v1
  %v437 = icmp slt i64 %v436, 0
  br i1 %v437, label %b438, label %b439, !prof !0
b438:
  store i64 524288, ptr %v1
  %v440 = call i64 @thalweg_poll(i64 %a0)
  %v441 = icmp slt i64 %v440, 0
  br i1 %v441, label %b442, label %b443
b442:
  store i64 %v440, ptr %v0
  br label %b2
b444:
  br label %b443
b443:
  br label %b439
b439:
  store ptr %v6, ptr %v445
  store i64 %v8, ptr %v446
  store ptr %v25, ptr %v447
  store i64 %v27, ptr %v448
  store double %v62, ptr %v449
  store double %v68, ptr %v450
  store ptr %v159, ptr %v451
  store i64 0, ptr %v452
  store double %v172, ptr %v453
  store double %v173, ptr %v454
  br i1 %v456, label %b457, label %b458
b457:
  %v459 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task1_line101 to i64), i64 %v455, i64 %a0, i64 29, i64 14935, i64 1)
  %v460 = icmp ne i64 %v459, 0
  br i1 %v460, label %b461, label %b462, !prof !0
b461:
  store i64 %v459, ptr %v0
  br label %b2
b463:
  br label %b462
b462:
  br label %b458
b458:
  %v464 = load i64, ptr %v1
  %v465 = sub i64 %v464, 48688
  store i64 %v465, ptr %v1
  %v466 = load i64, ptr %v1
  %v467 = icmp slt i64 %v466, 0
  br i1 %v467, label %b468, label %b469, !prof !0
b468:
  store i64 524288, ptr %v1
  %v470 = call i64 @thalweg_poll(i64 %a0)
  %v471 = icmp slt i64 %v470, 0
  br i1 %v471, label %b472, label %b473
b472:
  store i64 %v470, ptr %v0
  br label %b2
b474:
  br label %b473
b473:
  br label %b469
b469:
  store i64 0, ptr %v475
  br label %b476
b476:
  %v478 = load i64, ptr %v475
  %v479 = icmp sge i64 %v478, 8
  br i1 %v479, label %b477, label %b480
b480:
  store i64 0, ptr %v482
  br label %b483
b483:
  %v485 = load i64, ptr %v482
  %v486 = icmp sge i64 %v485, 29
  br i1 %v486, label %b484, label %b487
b487:
  %v488 = mul i64 %v485, 248
  %v489 = getelementptr i8, ptr %v44, i64 %v488
  %v490 = getelementptr i8, ptr %v489, i64 432
  %v491 = load <8 x double>, ptr %v490, align 1
  %v492 = getelementptr i8, ptr %v489, i64 416
  %v493 = load <8 x double>, ptr %v492, align 1
  %v494 = getelementptr i8, ptr %v489, i64 672
  %v495 = load <8 x double>, ptr %v494, align 1
  %v496 = getelementptr i8, ptr %v489, i64 176
  %v497 = load <8 x double>, ptr %v496, align 1
  %v498 = getelementptr i8, ptr %v159, i64 %v488
  %v499 = getelementptr i8, ptr %v498, i64 424
  %v500 = load <8 x double>, ptr %v499, align 1
  %v501 = fadd <8 x double> %v491, %v493
  %v504 = fmul <8 x double> %v501, %v503
  %v505 = fadd <8 x double> %v495, %v497
  %v508 = fmul <8 x double> %v505, %v507
  %v509 = fadd <8 x double> %v504, %v508
  %v510 = fmul <8 x double> %v500, %v507
  %v511 = fmul <8 x double> %v510, %v503
  %v512 = fsub <8 x double> %v509, %v511
  %v515 = fdiv <8 x double> %v512, %v514
  store i64 0, ptr %v516
  %v535 = mul i64 %v485, 232
  %v536 = getelementptr i8, ptr %v481, i64 %v535
  br label %b517
b517:
  %v519 = load i64, ptr %v516
  %v520 = icmp sge i64 %v519, 1
  br i1 %v520, label %b518, label %b521
b521:
  %v522 = mul i64 %v519, 128
  %v523 = getelementptr i8, ptr %v489, i64 %v522
  %v524 = getelementptr i8, ptr %v523, i64 264
  %v525 = load <16 x double>, ptr %v524, align 1
  %v526 = getelementptr i8, ptr %v523, i64 248
  %v527 = load <16 x double>, ptr %v526, align 1
  %v528 = getelementptr i8, ptr %v523, i64 504
  %v529 = load <16 x double>, ptr %v528, align 1
  %v530 = getelementptr i8, ptr %v523, i64 8
  %v531 = load <16 x double>, ptr %v530, align 1
  %v532 = getelementptr i8, ptr %v498, i64 %v522
  %v533 = getelementptr i8, ptr %v532, i64 256
  %v534 = load <16 x double>, ptr %v533, align 1
  %v537 = getelementptr i8, ptr %v536, i64 %v522
  %v538 = fadd <16 x double> %v525, %v527
  %v540 = fmul <16 x double> %v538, %v539
  %v541 = fadd <16 x double> %v529, %v531
  %v543 = fmul <16 x double> %v541, %v542
  %v544 = fadd <16 x double> %v540, %v543
  %v545 = fmul <16 x double> %v534, %v542
  %v546 = fmul <16 x double> %v545, %v539
  %v547 = fsub <16 x double> %v544, %v546
  %v549 = fdiv <16 x double> %v547, %v548
  store <16 x double> %v549, ptr %v537, align 1
  %v550 = add nsw i64 %v519, 1
  store i64 %v550, ptr %v516
  br label %b517
b518:
  store i64 16, ptr %v551
  br label %b552
b552:
  %v554 = load i64, ptr %v551
  %v555 = icmp sge i64 %v554, 24
  br i1 %v555, label %b553, label %b556
b556:
  %v557 = mul i64 %v554, 8
  %v558 = getelementptr i8, ptr %v489, i64 %v557
  %v559 = getelementptr i8, ptr %v558, i64 264
  %v560 = load <8 x double>, ptr %v559, align 1
  %v561 = getelementptr i8, ptr %v558, i64 248
  %v562 = load <8 x double>, ptr %v561, align 1
  %v563 = getelementptr i8, ptr %v558, i64 504
  %v564 = load <8 x double>, ptr %v563, align 1
  %v565 = getelementptr i8, ptr %v558, i64 8
  %v566 = load <8 x double>, ptr %v565, align 1
  %v567 = getelementptr i8, ptr %v498, i64 %v557
  %v568 = getelementptr i8, ptr %v567, i64 256
  %v569 = load <8 x double>, ptr %v568, align 1
  %v570 = getelementptr i8, ptr %v536, i64 %v557
  %v571 = fadd <8 x double> %v560, %v562
  %v572 = fmul <8 x double> %v571, %v503
  %v573 = fadd <8 x double> %v564, %v566
  %v574 = fmul <8 x double> %v573, %v507
  %v575 = fadd <8 x double> %v572, %v574
  %v576 = fmul <8 x double> %v569, %v507
  %v577 = fmul <8 x double> %v576, %v503
  %v578 = fsub <8 x double> %v575, %v577
  %v579 = fdiv <8 x double> %v578, %v514
  store <8 x double> %v579, ptr %v570, align 1
  %v580 = add nsw i64 %v554, 8
  store i64 %v580, ptr %v551
  br label %b552
b553:
  %v581 = getelementptr i8, ptr %v536, i64 168
  store <8 x double> %v515, ptr %v581, align 1
  %v582 = add nsw i64 %v485, 1
  store i64 %v582, ptr %v482
  br label %b483
b484:
  store i64 0, ptr %v583
  br label %b584
b584:
  %v586 = load i64, ptr %v583
  %v587 = icmp sge i64 %v586, 29
  br i1 %v587, label %b585, label %b588
b588:
  %v589 = mul i64 %v586, 232
  %v590 = getelementptr i8, ptr %v481, i64 %v589
  %v591 = getelementptr i8, ptr %v590, i64 168
  %v592 = load <8 x double>, ptr %v591, align 1
  store i64 0, ptr %v593
  %v602 = mul i64 %v586, 248
  %v603 = getelementptr i8, ptr %v44, i64 %v602
  br label %b594
b594:
  %v596 = load i64, ptr %v593
  %v597 = icmp sge i64 %v596, 1
  br i1 %v597, label %b595, label %b598
b598:
  %v599 = mul i64 %v596, 128
  %v600 = getelementptr i8, ptr %v590, i64 %v599
  %v601 = load <16 x double>, ptr %v600, align 1
  %v604 = getelementptr i8, ptr %v603, i64 %v599
  %v605 = getelementptr i8, ptr %v604, i64 256
  store <16 x double> %v601, ptr %v605, align 1
  %v606 = add nsw i64 %v596, 1
  store i64 %v606, ptr %v593
  br label %b594
b595:
  store i64 16, ptr %v607
  br label %b608
b608:
  %v610 = load i64, ptr %v607
  %v611 = icmp sge i64 %v610, 24
  br i1 %v611, label %b609, label %b612
b612:
  %v613 = mul i64 %v610, 8
  %v614 = getelementptr i8, ptr %v590, i64 %v613
  %v615 = load <8 x double>, ptr %v614, align 1
  %v616 = getelementptr i8, ptr %v603, i64 %v613
  %v617 = getelementptr i8, ptr %v616, i64 256
  store <8 x double> %v615, ptr %v617, align 1
  %v618 = add nsw i64 %v610, 8
  store i64 %v618, ptr %v607
  br label %b608
b609:
  %v619 = getelementptr i8, ptr %v603, i64 424
  store <8 x double> %v592, ptr %v619, align 1
  %v620 = add nsw i64 %v586, 1
  store i64 %v620, ptr %v583
  br label %b584
b585:
  store i64 0, ptr %v621
  br label %b622
b622:
  %v624 = load i64, ptr %v621
  %v625 = icmp sge i64 %v624, 1
  br i1 %v625, label %b623, label %b626
b626:
  %v627 = mul i64 %v624, 3968
  %v628 = getelementptr i8, ptr %v44, i64 %v627
  %v629 = getelementptr i8, ptr %v628, i64 232
  %v630 = getelementptr i8, ptr %v629, i64 248
  %v631 = getelementptr i8, ptr %v629, i64 496
  %v632 = getelementptr i8, ptr %v629, i64 744
  %v633 = getelementptr i8, ptr %v629, i64 992
  %v634 = getelementptr i8, ptr %v629, i64 1240
  %v635 = getelementptr i8, ptr %v629, i64 1488
  %v636 = getelementptr i8, ptr %v629, i64 1736
  %v637 = getelementptr i8, ptr %v629, i64 1984
  %v638 = getelementptr i8, ptr %v629, i64 2232
  %v639 = getelementptr i8, ptr %v629, i64 2480
  %v640 = getelementptr i8, ptr %v629, i64 2728
  %v641 = getelementptr i8, ptr %v629, i64 2976
  %v642 = getelementptr i8, ptr %v629, i64 3224
  %v643 = getelementptr i8, ptr %v629, i64 3472
  %v644 = getelementptr i8, ptr %v629, i64 3720
  %v645 = load double, ptr %v629, align 1
  %v646 = load double, ptr %v630, align 1
  %v647 = load double, ptr %v631, align 1
  %v648 = load double, ptr %v632, align 1
  %v649 = load double, ptr %v633, align 1
  %v650 = load double, ptr %v634, align 1
  %v651 = load double, ptr %v635, align 1
  %v652 = load double, ptr %v636, align 1
  %v653 = load double, ptr %v637, align 1
  %v654 = load double, ptr %v638, align 1
  %v655 = load double, ptr %v639, align 1
  %v656 = load double, ptr %v640, align 1
  %v657 = load double, ptr %v641, align 1
  %v658 = load double, ptr %v642, align 1
  %v659 = load double, ptr %v643, align 1
  %v660 = load double, ptr %v644, align 1
  %v661 = insertelement <16 x double> poison, double %v645, i32 0
  %v662 = insertelement <16 x double> %v661, double %v646, i32 1
  %v663 = insertelement <16 x double> %v662, double %v647, i32 2
  %v664 = insertelement <16 x double> %v663, double %v648, i32 3
  %v665 = insertelement <16 x double> %v664, double %v649, i32 4
  %v666 = insertelement <16 x double> %v665, double %v650, i32 5
  %v667 = insertelement <16 x double> %v666, double %v651, i32 6
  %v668 = insertelement <16 x double> %v667, double %v652, i32 7
  %v669 = insertelement <16 x double> %v668, double %v653, i32 8
  %v670 = insertelement <16 x double> %v669, double %v654, i32 9
  %v671 = insertelement <16 x double> %v670, double %v655, i32 10
  %v672 = insertelement <16 x double> %v671, double %v656, i32 11
  %v673 = insertelement <16 x double> %v672, double %v657, i32 12
  %v674 = insertelement <16 x double> %v673, double %v658, i32 13
  %v675 = insertelement <16 x double> %v674, double %v659, i32 14
  %v676 = insertelement <16 x double> %v675, double %v660, i32 15
  %v677 = getelementptr i8, ptr %v628, i64 248
  %v678 = getelementptr i8, ptr %v628, i64 496
  %v679 = getelementptr i8, ptr %v628, i64 744
  %v680 = getelementptr i8, ptr %v628, i64 992
  %v681 = getelementptr i8, ptr %v628, i64 1240
  %v682 = getelementptr i8, ptr %v628, i64 1488
  %v683 = getelementptr i8, ptr %v628, i64 1736
  %v684 = getelementptr i8, ptr %v628, i64 1984
  %v685 = getelementptr i8, ptr %v628, i64 2232
  %v686 = getelementptr i8, ptr %v628, i64 2480
  %v687 = getelementptr i8, ptr %v628, i64 2728
  %v688 = getelementptr i8, ptr %v628, i64 2976
  %v689 = getelementptr i8, ptr %v628, i64 3224
  %v690 = getelementptr i8, ptr %v628, i64 3472
  %v691 = getelementptr i8, ptr %v628, i64 3720
  %v692 = extractelement <16 x double> %v676, i32 0
  store double %v692, ptr %v628, align 1
  %v693 = extractelement <16 x double> %v676, i32 1
  store double %v693, ptr %v677, align 1
  %v694 = extractelement <16 x double> %v676, i32 2
  store double %v694, ptr %v678, align 1
  %v695 = extractelement <16 x double> %v676, i32 3
  store double %v695, ptr %v679, align 1
  %v696 = extractelement <16 x double> %v676, i32 4
  store double %v696, ptr %v680, align 1
  %v697 = extractelement <16 x double> %v676, i32 5
  store double %v697, ptr %v681, align 1
  %v698 = extractelement <16 x double> %v676, i32 6
  store double %v698, ptr %v682, align 1
  %v699 = extractelement <16 x double> %v676, i32 7
  store double %v699, ptr %v683, align 1
  %v700 = extractelement <16 x double> %v676, i32 8
  store double %v700, ptr %v684, align 1
  %v701 = extractelement <16 x double> %v676, i32 9
  store double %v701, ptr %v685, align 1
  %v702 = extractelement <16 x double> %v676, i32 10
  store double %v702, ptr %v686, align 1
  %v703 = extractelement <16 x double> %v676, i32 11
  store double %v703, ptr %v687, align 1
  %v704 = extractelement <16 x double> %v676, i32 12
  store double %v704, ptr %v688, align 1
  %v705 = extractelement <16 x double> %v676, i32 13
  store double %v705, ptr %v689, align 1
  %v706 = extractelement <16 x double> %v676, i32 14
  store double %v706, ptr %v690, align 1
  %v707 = extractelement <16 x double> %v676, i32 15
  store double %v707, ptr %v691, align 1
  %v708 = getelementptr i8, ptr %v628, i64 8
  %v709 = getelementptr i8, ptr %v708, i64 248
  %v710 = getelementptr i8, ptr %v708, i64 496
  %v711 = getelementptr i8, ptr %v708, i64 744
  %v712 = getelementptr i8, ptr %v708, i64 992
  %v713 = getelementptr i8, ptr %v708, i64 1240
  %v714 = getelementptr i8, ptr %v708, i64 1488
  %v715 = getelementptr i8, ptr %v708, i64 1736
  %v716 = getelementptr i8, ptr %v708, i64 1984
  %v717 = getelementptr i8, ptr %v708, i64 2232
  %v718 = getelementptr i8, ptr %v708, i64 2480
  %v719 = getelementptr i8, ptr %v708, i64 2728
  %v720 = getelementptr i8, ptr %v708, i64 2976
  %v721 = getelementptr i8, ptr %v708, i64 3224
  %v722 = getelementptr i8, ptr %v708, i64 3472
  %v723 = getelementptr i8, ptr %v708, i64 3720
  %v724 = load double, ptr %v708, align 1
  %v725 = load double, ptr %v709, align 1
  %v726 = load double, ptr %v710, align 1
  %v727 = load double, ptr %v711, align 1
  %v728 = load double, ptr %v712, align 1
  %v729 = load double, ptr %v713, align 1
  %v730 = load double, ptr %v714, align 1
  %v731 = load double, ptr %v715, align 1
  %v732 = load double, ptr %v716, align 1
  %v733 = load double, ptr %v717, align 1
  %v734 = load double, ptr %v718, align 1
  %v735 = load double, ptr %v719, align 1
  %v736 = load double, ptr %v720, align 1
  %v737 = load double, ptr %v721, align 1
  %v738 = load double, ptr %v722, align 1
  %v739 = load double, ptr %v723, align 1
  %v740 = insertelement <16 x double> poison, double %v724, i32 0
  %v741 = insertelement <16 x double> %v740, double %v725, i32 1
  %v742 = insertelement <16 x double> %v741, double %v726, i32 2
  %v743 = insertelement <16 x double> %v742, double %v727, i32 3
  %v744 = insertelement <16 x double> %v743, double %v728, i32 4
  %v745 = insertelement <16 x double> %v744, double %v729, i32 5
  %v746 = insertelement <16 x double> %v745, double %v730, i32 6
  %v747 = insertelement <16 x double> %v746, double %v731, i32 7
  %v748 = insertelement <16 x double> %v747, double %v732, i32 8
  %v749 = insertelement <16 x double> %v748, double %v733, i32 9
  %v750 = insertelement <16 x double> %v749, double %v734, i32 10
  %v751 = insertelement <16 x double> %v750, double %v735, i32 11
  %v752 = insertelement <16 x double> %v751, double %v736, i32 12
  %v753 = insertelement <16 x double> %v752, double %v737, i32 13
  %v754 = insertelement <16 x double> %v753, double %v738, i32 14
  %v755 = insertelement <16 x double> %v754, double %v739, i32 15
  %v756 = getelementptr i8, ptr %v628, i64 240
  %v757 = getelementptr i8, ptr %v756, i64 248
  %v758 = getelementptr i8, ptr %v756, i64 496
  %v759 = getelementptr i8, ptr %v756, i64 744
  %v760 = getelementptr i8, ptr %v756, i64 992
  %v761 = getelementptr i8, ptr %v756, i64 1240
  %v762 = getelementptr i8, ptr %v756, i64 1488
  %v763 = getelementptr i8, ptr %v756, i64 1736
  %v764 = getelementptr i8, ptr %v756, i64 1984
  %v765 = getelementptr i8, ptr %v756, i64 2232
  %v766 = getelementptr i8, ptr %v756, i64 2480
  %v767 = getelementptr i8, ptr %v756, i64 2728
  %v768 = getelementptr i8, ptr %v756, i64 2976
  %v769 = getelementptr i8, ptr %v756, i64 3224
  %v770 = getelementptr i8, ptr %v756, i64 3472
  %v771 = getelementptr i8, ptr %v756, i64 3720
  %v772 = extractelement <16 x double> %v755, i32 0
  store double %v772, ptr %v756, align 1
  %v773 = extractelement <16 x double> %v755, i32 1
  store double %v773, ptr %v757, align 1
  %v774 = extractelement <16 x double> %v755, i32 2
  store double %v774, ptr %v758, align 1
  %v775 = extractelement <16 x double> %v755, i32 3
  store double %v775, ptr %v759, align 1
  %v776 = extractelement <16 x double> %v755, i32 4
  store double %v776, ptr %v760, align 1
  %v777 = extractelement <16 x double> %v755, i32 5
  store double %v777, ptr %v761, align 1
  %v778 = extractelement <16 x double> %v755, i32 6
  store double %v778, ptr %v762, align 1
  %v779 = extractelement <16 x double> %v755, i32 7
  store double %v779, ptr %v763, align 1
  %v780 = extractelement <16 x double> %v755, i32 8
  store double %v780, ptr %v764, align 1
  %v781 = extractelement <16 x double> %v755, i32 9
  store double %v781, ptr %v765, align 1
  %v782 = extractelement <16 x double> %v755, i32 10
  store double %v782, ptr %v766, align 1
  %v783 = extractelement <16 x double> %v755, i32 11
  store double %v783, ptr %v767, align 1
  %v784 = extractelement <16 x double> %v755, i32 12
  store double %v784, ptr %v768, align 1
  %v785 = extractelement <16 x double> %v755, i32 13
  store double %v785, ptr %v769, align 1
  %v786 = extractelement <16 x double> %v755, i32 14
  store double %v786, ptr %v770, align 1
  %v787 = extractelement <16 x double> %v755, i32 15
  store double %v787, ptr %v771, align 1
  %v788 = add nsw i64 %v624, 1
  store i64 %v788, ptr %v621
  br label %b622
b623:
  store i64 16, ptr %v789
  br label %b790
b790:
  %v792 = load i64, ptr %v789
  %v793 = icmp sge i64 %v792, 31
  br i1 %v793, label %b791, label %b794
b794:
  %v795 = mul i64 %v792, -1
  %v796 = add i64 %v795, 31
  %v797 = call i64 @llvm.smin.i64(i64 8, i64 %v796)
  %v798 = trunc i64 %v797 to i32
  %v799 = insertelement <1 x i32> poison, i32 %v798, i32 0
  %v800 = shufflevector <1 x i32> %v799, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v801 = icmp slt <8 x i32> %v312, %v800
  %v802 = mul i64 %v792, 248
  %v803 = getelementptr i8, ptr %v44, i64 %v802
  %v804 = getelementptr i8, ptr %v803, i64 232
  store <8 x double> zeroinitializer, ptr %v805
  %v806 = bitcast <8 x i1> %v801 to i8
  %v807 = zext i8 %v806 to i64
  call void @copy_lanes_i64(ptr %v805, i64 8, ptr %v804, i64 248, i64 %v807)
  %v808 = load <8 x double>, ptr %v805
  store <8 x double> %v808, ptr %v809
  call void @copy_lanes_i64(ptr %v803, i64 248, ptr %v809, i64 8, i64 %v807)
  %v810 = getelementptr i8, ptr %v803, i64 8
  store <8 x double> zeroinitializer, ptr %v811
  call void @copy_lanes_i64(ptr %v811, i64 8, ptr %v810, i64 248, i64 %v807)
  %v812 = load <8 x double>, ptr %v811
  %v813 = getelementptr i8, ptr %v803, i64 240
  store <8 x double> %v812, ptr %v814
  call void @copy_lanes_i64(ptr %v813, i64 248, ptr %v814, i64 8, i64 %v807)
  %v815 = add nsw i64 %v792, 8
  store i64 %v815, ptr %v789
  br label %b790
b791:
  store i64 0, ptr %v816
  br label %b817
b817:
  %v819 = load i64, ptr %v816
  %v820 = icmp sge i64 %v819, 1
  br i1 %v820, label %b818, label %b821
b821:
  %v822 = mul i64 %v819, 128
  %v823 = getelementptr i8, ptr %v44, i64 %v822
  %v824 = getelementptr i8, ptr %v823, i64 248
  %v825 = load <16 x double>, ptr %v824, align 1
  store <16 x double> %v825, ptr %v823, align 1
  %v826 = getelementptr i8, ptr %v823, i64 7192
  %v827 = load <16 x double>, ptr %v826, align 1
  %v828 = getelementptr i8, ptr %v823, i64 7440
  store <16 x double> %v827, ptr %v828, align 1
  %v829 = add nsw i64 %v819, 1
  store i64 %v829, ptr %v816
  br label %b817
b818:
  store i64 16, ptr %v830
  br label %b831
b831:
  %v833 = load i64, ptr %v830
  %v834 = icmp sge i64 %v833, 31
  br i1 %v834, label %b832, label %b835
b835:
  %v836 = mul i64 %v833, -1
  %v837 = add i64 %v836, 31
  %v838 = call i64 @llvm.smin.i64(i64 8, i64 %v837)
  %v839 = trunc i64 %v838 to i32
  %v840 = insertelement <1 x i32> poison, i32 %v839, i32 0
  %v841 = shufflevector <1 x i32> %v840, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v842 = icmp slt <8 x i32> %v312, %v841
  %v843 = mul i64 %v833, 8
  %v844 = getelementptr i8, ptr %v44, i64 %v843
  %v845 = getelementptr i8, ptr %v844, i64 248
  %v846 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v845, i32 1, <8 x i1> %v842, <8 x double> zeroinitializer)
  call void @llvm.masked.store.v8f64.p0(<8 x double> %v846, ptr %v844, i32 1, <8 x i1> %v842)
  %v847 = getelementptr i8, ptr %v844, i64 7192
  %v848 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v847, i32 1, <8 x i1> %v842, <8 x double> zeroinitializer)
  %v849 = getelementptr i8, ptr %v844, i64 7440
  call void @llvm.masked.store.v8f64.p0(<8 x double> %v848, ptr %v849, i32 1, <8 x i1> %v842)
  %v850 = add nsw i64 %v833, 8
  store i64 %v850, ptr %v830
  br label %b831
b832:
  %v851 = add nsw i64 %v478, 1
  store i64 %v851, ptr %v475
  br label %b476
b477:
  br i1 %v853, label %b854, label %b855, !prof !0
b854:
  %v856 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v856, label %b857, label %b858
b857:
  store atomic i64 -7, ptr %v3 release, align 8
  br label %b858
b858:
  store i64 -7, ptr %v0
  br label %b2
b859:
  br label %b855
b855:
  br i1 %v861, label %b862, label %b863, !prof !0
b862:
  %v864 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v864, label %b865, label %b866
b865:
  store atomic i64 -8, ptr %v3 release, align 8
  br label %b866
b866:
  store i64 -8, ptr %v0
  br label %b2
b867:
  br label %b863
b863:
  br i1 %v869, label %b870, label %b871, !prof !0
b870:
  %v872 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v872, label %b873, label %b874
b873:
  store atomic i64 -9, ptr %v3 release, align 8
  br label %b874
b874:
  store i64 -9, ptr %v0
  br label %b2
b875:
  br label %b871
b871:
  br i1 %v877, label %b878, label %b879, !prof !0
b878:
  %v880 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v880, label %b881, label %b882
b881:
  store atomic i64 -10, ptr %v3 release, align 8
  br label %b882
b882:
  store i64 -10, ptr %v0
  br label %b2
b883:
  br label %b879
b879:
  %v885 = load i64, ptr %v1
  %v886 = sub i64 %v885, 21315
  store i64 %v886, ptr %v1
  %v887 = load i64, ptr %v1
  %v888 = icmp slt i64 %v887, 0
  br i1 %v888, label %b889, label %b890, !prof !0
b889:
  store i64 524288, ptr %v1
  %v891 = call i64 @thalweg_poll(i64 %a0)
  %v892 = icmp slt i64 %v891, 0
  br i1 %v892, label %b893, label %b894
b893:
  store i64 %v891, ptr %v0
  br label %b2
b895:
  br label %b894
b894:
  br label %b890
b890:
  store ptr %v6, ptr %v896
  store i64 %v8, ptr %v897
  store ptr %v25, ptr %v898
  store i64 %v27, ptr %v899
  store ptr %v44, ptr %v900
  store i64 %v46, ptr %v901
  store double %v68, ptr %v902
  store double %v70, ptr %v903
  store double %v72, ptr %v904
  store ptr %v236, ptr %v905
  store i64 0, ptr %v906
  store ptr %v884, ptr %v907
  store i64 0, ptr %v908
  store double %v180, ptr %v909
  store double %v182, ptr %v910
  store double %v184, ptr %v911
  store double %v185, ptr %v912
  store double %v186, ptr %v913
  br i1 %v456, label %b915, label %b916
b915:
  %v917 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task3_line133 to i64), i64 %v914, i64 %a0, i64 29, i64 21315, i64 0)
  %v918 = icmp ne i64 %v917, 0
  br i1 %v918, label %b919, label %b920, !prof !0
b919:
  store i64 %v917, ptr %v0
  br label %b2
b921:
  br label %b920
b920:
  br label %b916
b916:
  store i64 0, ptr %v922
  br label %b923
b923:
  %v925 = load i64, ptr %v922
  %v926 = icmp sge i64 %v925, 29
  br i1 %v926, label %b924, label %b927
b927:
  %v928 = mul i64 %v925, 232
  %v929 = getelementptr i8, ptr %v884, i64 %v928
  %v930 = getelementptr i8, ptr %v929, i64 168
  %v931 = load <8 x double>, ptr %v930, align 1
  store i64 0, ptr %v932
  %v941 = mul i64 %v925, 248
  %v942 = getelementptr i8, ptr %v25, i64 %v941
  br label %b933
b933:
  %v935 = load i64, ptr %v932
  %v936 = icmp sge i64 %v935, 1
  br i1 %v936, label %b934, label %b937
b937:
  %v938 = mul i64 %v935, 128
  %v939 = getelementptr i8, ptr %v929, i64 %v938
  %v940 = load <16 x double>, ptr %v939, align 1
  %v943 = getelementptr i8, ptr %v942, i64 %v938
  %v944 = getelementptr i8, ptr %v943, i64 256
  store <16 x double> %v940, ptr %v944, align 1
  %v945 = add nsw i64 %v935, 1
  store i64 %v945, ptr %v932
  br label %b933
b934:
  store i64 16, ptr %v946
  br label %b947
b947:
  %v949 = load i64, ptr %v946
  %v950 = icmp sge i64 %v949, 24
  br i1 %v950, label %b948, label %b951
b951:
  %v952 = mul i64 %v949, 8
  %v953 = getelementptr i8, ptr %v929, i64 %v952
  %v954 = load <8 x double>, ptr %v953, align 1
  %v955 = getelementptr i8, ptr %v942, i64 %v952
  %v956 = getelementptr i8, ptr %v955, i64 256
  store <8 x double> %v954, ptr %v956, align 1
  %v957 = add nsw i64 %v949, 8
  store i64 %v957, ptr %v946
  br label %b947
b948:
  %v958 = getelementptr i8, ptr %v942, i64 424
  store <8 x double> %v931, ptr %v958, align 1
  %v959 = add nsw i64 %v925, 1
  store i64 %v959, ptr %v922
  br label %b923
b924:
  store i64 0, ptr %v961
  br label %b962
b962:
  %v964 = load i64, ptr %v961
  %v965 = icmp sge i64 %v964, 31
  br i1 %v965, label %b963, label %b966
b966:
  %v967 = mul i64 %v964, 248
  %v968 = getelementptr i8, ptr %v6, i64 %v967
  %v969 = getelementptr i8, ptr %v968, i64 232
  %v970 = load double, ptr %v969, align 1
  store double %v970, ptr %v968, align 1
  %v971 = getelementptr i8, ptr %v968, i64 8
  %v972 = load double, ptr %v971, align 1
  %v973 = getelementptr i8, ptr %v968, i64 240
  store double %v972, ptr %v973, align 1
  store <8 x double> splat (double 0x0000000000000000), ptr %v974
  store <8 x double> splat (double 0x0000000000000000), ptr %v975
  store <8 x double> splat (double 0x0000000000000000), ptr %v976
  store <8 x double> splat (double 0x0000000000000000), ptr %v977
  store i64 0, ptr %v978
  br label %b979
b979:
  %v981 = load i64, ptr %v978
  %v982 = icmp sge i64 %v981, 16
  br i1 %v982, label %b980, label %b983
b983:
  %v984 = load <8 x double>, ptr %v974
  %v985 = load <8 x double>, ptr %v975
  %v986 = load <8 x double>, ptr %v976
  %v987 = load <8 x double>, ptr %v977
  %v988 = mul i64 %v981, 8
  %v989 = getelementptr i8, ptr %v968, i64 %v988
  %v990 = load <16 x double>, ptr %v989, align 1
  store <8 x double> %v986, ptr %v974
  store <8 x double> %v987, ptr %v975
  %v991 = shufflevector <16 x double> %v990, <16 x double> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v992 = fadd <8 x double> %v984, %v991
  store <8 x double> %v992, ptr %v976
  %v993 = shufflevector <16 x double> %v990, <16 x double> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v994 = fadd <8 x double> %v985, %v993
  store <8 x double> %v994, ptr %v977
  %v995 = add nsw i64 %v981, 16
  store i64 %v995, ptr %v978
  br label %b979
b980:
  %v996 = load <8 x double>, ptr %v974
  %v997 = load <8 x double>, ptr %v975
  %v998 = load <8 x double>, ptr %v976
  %v999 = load <8 x double>, ptr %v977
  store <8 x double> %v996, ptr %v1000
  store <8 x double> %v997, ptr %v1001
  store <8 x double> %v998, ptr %v1002
  store <8 x double> %v999, ptr %v1003
  store i64 16, ptr %v1004
  br label %b1005
b1005:
  %v1007 = load i64, ptr %v1004
  %v1008 = icmp sge i64 %v1007, 24
  br i1 %v1008, label %b1006, label %b1009
b1009:
  %v1010 = load <8 x double>, ptr %v1000
  %v1011 = load <8 x double>, ptr %v1001
  %v1012 = load <8 x double>, ptr %v1002
  %v1013 = load <8 x double>, ptr %v1003
  %v1014 = mul i64 %v1007, 8
  %v1015 = getelementptr i8, ptr %v968, i64 %v1014
  %v1016 = load <8 x double>, ptr %v1015, align 1
  store <8 x double> %v1011, ptr %v1000
  store <8 x double> %v1012, ptr %v1001
  store <8 x double> %v1013, ptr %v1002
  %v1017 = fadd <8 x double> %v1010, %v1016
  store <8 x double> %v1017, ptr %v1003
  %v1018 = add nsw i64 %v1007, 8
  store i64 %v1018, ptr %v1004
  br label %b1005
b1006:
  %v1019 = load <8 x double>, ptr %v1000
  %v1020 = load <8 x double>, ptr %v1001
  %v1021 = load <8 x double>, ptr %v1002
  %v1022 = load <8 x double>, ptr %v1003
  store <8 x double> %v1019, ptr %v1023
  store <8 x double> %v1020, ptr %v1024
  store <8 x double> %v1021, ptr %v1025
  store <8 x double> %v1022, ptr %v1026
  store i64 24, ptr %v1027
  br label %b1028
b1028:
  %v1030 = load i64, ptr %v1027
  %v1031 = icmp sge i64 %v1030, 31
  br i1 %v1031, label %b1029, label %b1032
b1032:
  %v1033 = load <8 x double>, ptr %v1023
  %v1034 = load <8 x double>, ptr %v1024
  %v1035 = load <8 x double>, ptr %v1025
  %v1036 = load <8 x double>, ptr %v1026
  %v1037 = mul i64 %v1030, -1
  %v1038 = add i64 %v1037, 31
  %v1039 = call i64 @llvm.smin.i64(i64 8, i64 %v1038)
  %v1040 = trunc i64 %v1039 to i32
  %v1041 = insertelement <1 x i32> poison, i32 %v1040, i32 0
  %v1042 = shufflevector <1 x i32> %v1041, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v1043 = icmp slt <8 x i32> %v312, %v1042
  %v1044 = mul i64 %v1030, 8
  %v1045 = getelementptr i8, ptr %v968, i64 %v1044
  %v1046 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v1045, i32 1, <8 x i1> %v1043, <8 x double> zeroinitializer)
  store <8 x double> %v1034, ptr %v1023
  store <8 x double> %v1035, ptr %v1024
  store <8 x double> %v1036, ptr %v1025
  %v1047 = fadd <8 x double> %v1033, %v1046
  %v1048 = select <8 x i1> %v1043, <8 x double> %v1047, <8 x double> %v1033
  store <8 x double> %v1048, ptr %v1026
  %v1049 = add nsw i64 %v1030, 8
  store i64 %v1049, ptr %v1027
  br label %b1028
b1029:
  %v1050 = load <8 x double>, ptr %v1023
  %v1051 = load <8 x double>, ptr %v1024
  %v1052 = load <8 x double>, ptr %v1025
  %v1053 = load <8 x double>, ptr %v1026
  %v1054 = fadd <8 x double> %v1050, %v1052
  %v1055 = fadd <8 x double> %v1051, %v1053
  %v1056 = fadd <8 x double> %v1054, %v1055
  %v1057 = shufflevector <8 x double> %v1056, <8 x double> poison, <8 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6>
  %v1058 = fadd <8 x double> %v1056, %v1057
  %v1059 = shufflevector <8 x double> %v1058, <8 x double> poison, <8 x i32> <i32 2, i32 3, i32 0, i32 1, i32 6, i32 7, i32 4, i32 5>
  %v1060 = fadd <8 x double> %v1058, %v1059
  %v1061 = shufflevector <8 x double> %v1060, <8 x double> poison, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2, i32 3>
  %v1062 = fadd <8 x double> %v1060, %v1061
  %v1063 = extractelement <8 x double> %v1062, i32 0
  %v1064 = mul i64 %v964, 8
  %v1065 = getelementptr i8, ptr %v960, i64 %v1064
  store double %v1063, ptr %v1065, align 1
  %v1066 = add nsw i64 %v964, 1
  store i64 %v1066, ptr %v961
  br label %b962
b963:
  store <8 x double> splat (double 0x0000000000000000), ptr %v1067
  store <8 x double> splat (double 0x0000000000000000), ptr %v1068
  store <8 x double> splat (double 0x0000000000000000), ptr %v1069
  store <8 x double> splat (double 0x0000000000000000), ptr %v1070
  store i64 0, ptr %v1071
  br label %b1072
b1072:
  %v1074 = load i64, ptr %v1071
  %v1075 = icmp sge i64 %v1074, 16
  br i1 %v1075, label %b1073, label %b1076
b1076:
  %v1077 = load <8 x double>, ptr %v1067
  %v1078 = load <8 x double>, ptr %v1068
  %v1079 = load <8 x double>, ptr %v1069
  %v1080 = load <8 x double>, ptr %v1070
  store <8 x double> %v1079, ptr %v1067
  store <8 x double> %v1080, ptr %v1068
  %v1081 = mul i64 %v1074, 8
  %v1082 = getelementptr i8, ptr %v960, i64 %v1081
  %v1083 = load <16 x double>, ptr %v1082, align 1
  %v1084 = shufflevector <16 x double> %v1083, <16 x double> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1085 = fadd <8 x double> %v1077, %v1084
  store <8 x double> %v1085, ptr %v1069
  %v1086 = shufflevector <16 x double> %v1083, <16 x double> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v1087 = fadd <8 x double> %v1078, %v1086
  store <8 x double> %v1087, ptr %v1070
  %v1088 = add nsw i64 %v1074, 16
  store i64 %v1088, ptr %v1071
  br label %b1072
b1073:
  %v1089 = load <8 x double>, ptr %v1067
  %v1090 = load <8 x double>, ptr %v1068
  %v1091 = load <8 x double>, ptr %v1069
  %v1092 = load <8 x double>, ptr %v1070
  store <8 x double> %v1089, ptr %v1093
  store <8 x double> %v1090, ptr %v1094
  store <8 x double> %v1091, ptr %v1095
  store <8 x double> %v1092, ptr %v1096
  store i64 16, ptr %v1097
  br label %b1098
b1098:
  %v1100 = load i64, ptr %v1097
  %v1101 = icmp sge i64 %v1100, 24
  br i1 %v1101, label %b1099, label %b1102
b1102:
  %v1103 = load <8 x double>, ptr %v1093
  %v1104 = load <8 x double>, ptr %v1094
  %v1105 = load <8 x double>, ptr %v1095
  %v1106 = load <8 x double>, ptr %v1096
  store <8 x double> %v1104, ptr %v1093
  store <8 x double> %v1105, ptr %v1094
  store <8 x double> %v1106, ptr %v1095
  %v1107 = mul i64 %v1100, 8
  %v1108 = getelementptr i8, ptr %v960, i64 %v1107
  %v1109 = load <8 x double>, ptr %v1108, align 1
  %v1110 = fadd <8 x double> %v1103, %v1109
  store <8 x double> %v1110, ptr %v1096
  %v1111 = add nsw i64 %v1100, 8
  store i64 %v1111, ptr %v1097
  br label %b1098
b1099:
  %v1112 = load <8 x double>, ptr %v1093
  %v1113 = load <8 x double>, ptr %v1094
  %v1114 = load <8 x double>, ptr %v1095
  %v1115 = load <8 x double>, ptr %v1096
  store <8 x double> %v1112, ptr %v1116
  store <8 x double> %v1113, ptr %v1117
  store <8 x double> %v1114, ptr %v1118
  store <8 x double> %v1115, ptr %v1119
  store i64 24, ptr %v1120
  br label %b1121
b1121:
  %v1123 = load i64, ptr %v1120
  %v1124 = icmp sge i64 %v1123, 31
  br i1 %v1124, label %b1122, label %b1125
b1125:
  %v1126 = load <8 x double>, ptr %v1116
  %v1127 = load <8 x double>, ptr %v1117
  %v1128 = load <8 x double>, ptr %v1118
  %v1129 = load <8 x double>, ptr %v1119
  %v1130 = mul i64 %v1123, -1
  %v1131 = add i64 %v1130, 31
  %v1132 = call i64 @llvm.smin.i64(i64 8, i64 %v1131)
  %v1133 = trunc i64 %v1132 to i32
  %v1134 = insertelement <1 x i32> poison, i32 %v1133, i32 0
  %v1135 = shufflevector <1 x i32> %v1134, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v1136 = icmp slt <8 x i32> %v312, %v1135
  store <8 x double> %v1127, ptr %v1116
  store <8 x double> %v1128, ptr %v1117
  store <8 x double> %v1129, ptr %v1118
  %v1137 = mul i64 %v1123, 8
  %v1138 = getelementptr i8, ptr %v960, i64 %v1137
  %v1139 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v1138, i32 1, <8 x i1> %v1136, <8 x double> zeroinitializer)
  %v1140 = fadd <8 x double> %v1126, %v1139
  %v1141 = select <8 x i1> %v1136, <8 x double> %v1140, <8 x double> %v1126
  store <8 x double> %v1141, ptr %v1119
  %v1142 = add nsw i64 %v1123, 8
  store i64 %v1142, ptr %v1120
  br label %b1121
b1122:
  %v1143 = load <8 x double>, ptr %v1116
  %v1144 = load <8 x double>, ptr %v1117
  %v1145 = load <8 x double>, ptr %v1118
  %v1146 = load <8 x double>, ptr %v1119
  %v1147 = fadd <8 x double> %v1143, %v1145
  %v1148 = fadd <8 x double> %v1144, %v1146
  %v1149 = fadd <8 x double> %v1147, %v1148
  %v1150 = shufflevector <8 x double> %v1149, <8 x double> poison, <8 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6>
  %v1151 = fadd <8 x double> %v1149, %v1150
  %v1152 = shufflevector <8 x double> %v1151, <8 x double> poison, <8 x i32> <i32 2, i32 3, i32 0, i32 1, i32 6, i32 7, i32 4, i32 5>
  %v1153 = fadd <8 x double> %v1151, %v1152
  %v1154 = shufflevector <8 x double> %v1153, <8 x double> poison, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2, i32 3>
  %v1155 = fadd <8 x double> %v1153, %v1154
  %v1156 = extractelement <8 x double> %v1155, i32 0
  store i64 0, ptr %v1157
  br label %b1158
b1158:
  %v1160 = load i64, ptr %v1157
  %v1161 = icmp sge i64 %v1160, 1
  br i1 %v1161, label %b1159, label %b1162
b1162:
  %v1163 = mul i64 %v1160, 3968
  %v1164 = getelementptr i8, ptr %v25, i64 %v1163
  %v1165 = getelementptr i8, ptr %v1164, i64 232
  %v1166 = getelementptr i8, ptr %v1165, i64 248
  %v1167 = getelementptr i8, ptr %v1165, i64 496
  %v1168 = getelementptr i8, ptr %v1165, i64 744
  %v1169 = getelementptr i8, ptr %v1165, i64 992
  %v1170 = getelementptr i8, ptr %v1165, i64 1240
  %v1171 = getelementptr i8, ptr %v1165, i64 1488
  %v1172 = getelementptr i8, ptr %v1165, i64 1736
  %v1173 = getelementptr i8, ptr %v1165, i64 1984
  %v1174 = getelementptr i8, ptr %v1165, i64 2232
  %v1175 = getelementptr i8, ptr %v1165, i64 2480
  %v1176 = getelementptr i8, ptr %v1165, i64 2728
  %v1177 = getelementptr i8, ptr %v1165, i64 2976
  %v1178 = getelementptr i8, ptr %v1165, i64 3224
  %v1179 = getelementptr i8, ptr %v1165, i64 3472
  %v1180 = getelementptr i8, ptr %v1165, i64 3720
  %v1181 = load double, ptr %v1165, align 1
  %v1182 = load double, ptr %v1166, align 1
  %v1183 = load double, ptr %v1167, align 1
  %v1184 = load double, ptr %v1168, align 1
  %v1185 = load double, ptr %v1169, align 1
  %v1186 = load double, ptr %v1170, align 1
  %v1187 = load double, ptr %v1171, align 1
  %v1188 = load double, ptr %v1172, align 1
  %v1189 = load double, ptr %v1173, align 1
  %v1190 = load double, ptr %v1174, align 1
  %v1191 = load double, ptr %v1175, align 1
  %v1192 = load double, ptr %v1176, align 1
  %v1193 = load double, ptr %v1177, align 1
  %v1194 = load double, ptr %v1178, align 1
  %v1195 = load double, ptr %v1179, align 1
  %v1196 = load double, ptr %v1180, align 1
  %v1197 = insertelement <16 x double> poison, double %v1181, i32 0
  %v1198 = insertelement <16 x double> %v1197, double %v1182, i32 1
  %v1199 = insertelement <16 x double> %v1198, double %v1183, i32 2
  %v1200 = insertelement <16 x double> %v1199, double %v1184, i32 3
  %v1201 = insertelement <16 x double> %v1200, double %v1185, i32 4
  %v1202 = insertelement <16 x double> %v1201, double %v1186, i32 5
  %v1203 = insertelement <16 x double> %v1202, double %v1187, i32 6
  %v1204 = insertelement <16 x double> %v1203, double %v1188, i32 7
  %v1205 = insertelement <16 x double> %v1204, double %v1189, i32 8
  %v1206 = insertelement <16 x double> %v1205, double %v1190, i32 9
  %v1207 = insertelement <16 x double> %v1206, double %v1191, i32 10
  %v1208 = insertelement <16 x double> %v1207, double %v1192, i32 11
  %v1209 = insertelement <16 x double> %v1208, double %v1193, i32 12
  %v1210 = insertelement <16 x double> %v1209, double %v1194, i32 13
  %v1211 = insertelement <16 x double> %v1210, double %v1195, i32 14
  %v1212 = insertelement <16 x double> %v1211, double %v1196, i32 15
  %v1213 = getelementptr i8, ptr %v1164, i64 248
  %v1214 = getelementptr i8, ptr %v1164, i64 496
  %v1215 = getelementptr i8, ptr %v1164, i64 744
  %v1216 = getelementptr i8, ptr %v1164, i64 992
  %v1217 = getelementptr i8, ptr %v1164, i64 1240
  %v1218 = getelementptr i8, ptr %v1164, i64 1488
  %v1219 = getelementptr i8, ptr %v1164, i64 1736
  %v1220 = getelementptr i8, ptr %v1164, i64 1984
  %v1221 = getelementptr i8, ptr %v1164, i64 2232
  %v1222 = getelementptr i8, ptr %v1164, i64 2480
  %v1223 = getelementptr i8, ptr %v1164, i64 2728
  %v1224 = getelementptr i8, ptr %v1164, i64 2976
  %v1225 = getelementptr i8, ptr %v1164, i64 3224
  %v1226 = getelementptr i8, ptr %v1164, i64 3472
  %v1227 = getelementptr i8, ptr %v1164, i64 3720
  %v1228 = extractelement <16 x double> %v1212, i32 0
  store double %v1228, ptr %v1164, align 1
  %v1229 = extractelement <16 x double> %v1212, i32 1
  store double %v1229, ptr %v1213, align 1
  %v1230 = extractelement <16 x double> %v1212, i32 2
  store double %v1230, ptr %v1214, align 1
  %v1231 = extractelement <16 x double> %v1212, i32 3
  store double %v1231, ptr %v1215, align 1
  %v1232 = extractelement <16 x double> %v1212, i32 4
  store double %v1232, ptr %v1216, align 1
  %v1233 = extractelement <16 x double> %v1212, i32 5
  store double %v1233, ptr %v1217, align 1
  %v1234 = extractelement <16 x double> %v1212, i32 6
  store double %v1234, ptr %v1218, align 1
  %v1235 = extractelement <16 x double> %v1212, i32 7
  store double %v1235, ptr %v1219, align 1
  %v1236 = extractelement <16 x double> %v1212, i32 8
  store double %v1236, ptr %v1220, align 1
  %v1237 = extractelement <16 x double> %v1212, i32 9
  store double %v1237, ptr %v1221, align 1
  %v1238 = extractelement <16 x double> %v1212, i32 10
  store double %v1238, ptr %v1222, align 1
  %v1239 = extractelement <16 x double> %v1212, i32 11
  store double %v1239, ptr %v1223, align 1
  %v1240 = extractelement <16 x double> %v1212, i32 12
  store double %v1240, ptr %v1224, align 1
  %v1241 = extractelement <16 x double> %v1212, i32 13
  store double %v1241, ptr %v1225, align 1
  %v1242 = extractelement <16 x double> %v1212, i32 14
  store double %v1242, ptr %v1226, align 1
  %v1243 = extractelement <16 x double> %v1212, i32 15
  store double %v1243, ptr %v1227, align 1
  %v1244 = getelementptr i8, ptr %v1164, i64 8
  %v1245 = getelementptr i8, ptr %v1244, i64 248
  %v1246 = getelementptr i8, ptr %v1244, i64 496
  %v1247 = getelementptr i8, ptr %v1244, i64 744
  %v1248 = getelementptr i8, ptr %v1244, i64 992
  %v1249 = getelementptr i8, ptr %v1244, i64 1240
  %v1250 = getelementptr i8, ptr %v1244, i64 1488
  %v1251 = getelementptr i8, ptr %v1244, i64 1736
  %v1252 = getelementptr i8, ptr %v1244, i64 1984
  %v1253 = getelementptr i8, ptr %v1244, i64 2232
  %v1254 = getelementptr i8, ptr %v1244, i64 2480
  %v1255 = getelementptr i8, ptr %v1244, i64 2728
  %v1256 = getelementptr i8, ptr %v1244, i64 2976
  %v1257 = getelementptr i8, ptr %v1244, i64 3224
  %v1258 = getelementptr i8, ptr %v1244, i64 3472
  %v1259 = getelementptr i8, ptr %v1244, i64 3720
  %v1260 = load double, ptr %v1244, align 1
  %v1261 = load double, ptr %v1245, align 1
  %v1262 = load double, ptr %v1246, align 1
  %v1263 = load double, ptr %v1247, align 1
  %v1264 = load double, ptr %v1248, align 1
  %v1265 = load double, ptr %v1249, align 1
  %v1266 = load double, ptr %v1250, align 1
  %v1267 = load double, ptr %v1251, align 1
  %v1268 = load double, ptr %v1252, align 1
  %v1269 = load double, ptr %v1253, align 1
  %v1270 = load double, ptr %v1254, align 1
  %v1271 = load double, ptr %v1255, align 1
  %v1272 = load double, ptr %v1256, align 1
  %v1273 = load double, ptr %v1257, align 1
  %v1274 = load double, ptr %v1258, align 1
  %v1275 = load double, ptr %v1259, align 1
  %v1276 = insertelement <16 x double> poison, double %v1260, i32 0
  %v1277 = insertelement <16 x double> %v1276, double %v1261, i32 1
  %v1278 = insertelement <16 x double> %v1277, double %v1262, i32 2
  %v1279 = insertelement <16 x double> %v1278, double %v1263, i32 3
  %v1280 = insertelement <16 x double> %v1279, double %v1264, i32 4
  %v1281 = insertelement <16 x double> %v1280, double %v1265, i32 5
  %v1282 = insertelement <16 x double> %v1281, double %v1266, i32 6
  %v1283 = insertelement <16 x double> %v1282, double %v1267, i32 7
  %v1284 = insertelement <16 x double> %v1283, double %v1268, i32 8
  %v1285 = insertelement <16 x double> %v1284, double %v1269, i32 9
  %v1286 = insertelement <16 x double> %v1285, double %v1270, i32 10
  %v1287 = insertelement <16 x double> %v1286, double %v1271, i32 11
  %v1288 = insertelement <16 x double> %v1287, double %v1272, i32 12
  %v1289 = insertelement <16 x double> %v1288, double %v1273, i32 13
  %v1290 = insertelement <16 x double> %v1289, double %v1274, i32 14
  %v1291 = insertelement <16 x double> %v1290, double %v1275, i32 15
  %v1292 = getelementptr i8, ptr %v1164, i64 240
  %v1293 = getelementptr i8, ptr %v1292, i64 248
  %v1294 = getelementptr i8, ptr %v1292, i64 496
  %v1295 = getelementptr i8, ptr %v1292, i64 744
  %v1296 = getelementptr i8, ptr %v1292, i64 992
  %v1297 = getelementptr i8, ptr %v1292, i64 1240
  %v1298 = getelementptr i8, ptr %v1292, i64 1488
  %v1299 = getelementptr i8, ptr %v1292, i64 1736
  %v1300 = getelementptr i8, ptr %v1292, i64 1984
  %v1301 = getelementptr i8, ptr %v1292, i64 2232
  %v1302 = getelementptr i8, ptr %v1292, i64 2480
  %v1303 = getelementptr i8, ptr %v1292, i64 2728
  %v1304 = getelementptr i8, ptr %v1292, i64 2976
  %v1305 = getelementptr i8, ptr %v1292, i64 3224
  %v1306 = getelementptr i8, ptr %v1292, i64 3472
  %v1307 = getelementptr i8, ptr %v1292, i64 3720
  %v1308 = extractelement <16 x double> %v1291, i32 0
  store double %v1308, ptr %v1292, align 1
  %v1309 = extractelement <16 x double> %v1291, i32 1
  store double %v1309, ptr %v1293, align 1
  %v1310 = extractelement <16 x double> %v1291, i32 2
  store double %v1310, ptr %v1294, align 1
  %v1311 = extractelement <16 x double> %v1291, i32 3
  store double %v1311, ptr %v1295, align 1
  %v1312 = extractelement <16 x double> %v1291, i32 4
  store double %v1312, ptr %v1296, align 1
  %v1313 = extractelement <16 x double> %v1291, i32 5
  store double %v1313, ptr %v1297, align 1
  %v1314 = extractelement <16 x double> %v1291, i32 6
  store double %v1314, ptr %v1298, align 1
  %v1315 = extractelement <16 x double> %v1291, i32 7
  store double %v1315, ptr %v1299, align 1
  %v1316 = extractelement <16 x double> %v1291, i32 8
  store double %v1316, ptr %v1300, align 1
  %v1317 = extractelement <16 x double> %v1291, i32 9
  store double %v1317, ptr %v1301, align 1
  %v1318 = extractelement <16 x double> %v1291, i32 10
  store double %v1318, ptr %v1302, align 1
  %v1319 = extractelement <16 x double> %v1291, i32 11
  store double %v1319, ptr %v1303, align 1
  %v1320 = extractelement <16 x double> %v1291, i32 12
  store double %v1320, ptr %v1304, align 1
  %v1321 = extractelement <16 x double> %v1291, i32 13
  store double %v1321, ptr %v1305, align 1
  %v1322 = extractelement <16 x double> %v1291, i32 14
  store double %v1322, ptr %v1306, align 1
  %v1323 = extractelement <16 x double> %v1291, i32 15
  store double %v1323, ptr %v1307, align 1
  %v1324 = add nsw i64 %v1160, 1
  store i64 %v1324, ptr %v1157
  br label %b1158
b1159:
  store i64 16, ptr %v1325
  br label %b1326
b1326:
  %v1328 = load i64, ptr %v1325
  %v1329 = icmp sge i64 %v1328, 31
  br i1 %v1329, label %b1327, label %b1330
b1330:
  %v1331 = mul i64 %v1328, -1
  %v1332 = add i64 %v1331, 31
  %v1333 = call i64 @llvm.smin.i64(i64 8, i64 %v1332)
  %v1334 = trunc i64 %v1333 to i32
  %v1335 = insertelement <1 x i32> poison, i32 %v1334, i32 0
  %v1336 = shufflevector <1 x i32> %v1335, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v1337 = icmp slt <8 x i32> %v312, %v1336
  %v1338 = mul i64 %v1328, 248
  %v1339 = getelementptr i8, ptr %v25, i64 %v1338
  %v1340 = getelementptr i8, ptr %v1339, i64 232
  store <8 x double> zeroinitializer, ptr %v1341
  %v1342 = bitcast <8 x i1> %v1337 to i8
  %v1343 = zext i8 %v1342 to i64
  call void @copy_lanes_i64(ptr %v1341, i64 8, ptr %v1340, i64 248, i64 %v1343)
  %v1344 = load <8 x double>, ptr %v1341
  store <8 x double> %v1344, ptr %v1345
  call void @copy_lanes_i64(ptr %v1339, i64 248, ptr %v1345, i64 8, i64 %v1343)
  %v1346 = getelementptr i8, ptr %v1339, i64 8
  store <8 x double> zeroinitializer, ptr %v1347
  call void @copy_lanes_i64(ptr %v1347, i64 8, ptr %v1346, i64 248, i64 %v1343)
  %v1348 = load <8 x double>, ptr %v1347
  %v1349 = getelementptr i8, ptr %v1339, i64 240
  store <8 x double> %v1348, ptr %v1350
  call void @copy_lanes_i64(ptr %v1349, i64 248, ptr %v1350, i64 8, i64 %v1343)
  %v1351 = add nsw i64 %v1328, 8
  store i64 %v1351, ptr %v1325
  br label %b1326
b1327:
  %v1352 = fsub double %v1156, %v433
  %v1353 = fdiv double %v1352, %v1156
  store double %v1353, ptr %v187
  %v1354 = add nsw i64 %v191, 1
  store i64 %v1354, ptr %v188
  br label %b189
b190:
  %v1355 = load double, ptr %v187
  br label %b170
b170:
  %v1356 = load i64, ptr %v171
  %v1357 = getelementptr i8, ptr %v3, i64 232
  store i64 %v1356, ptr %v1357
  store i64 0, ptr %v0
  br label %b2
b1358:
  br label %b2
b2:
  %v1359 = load i64, ptr %v0
  ret i64 %v1359
b1360:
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
define internal i64 @task3_line133(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v41 = alloca i64
  %v48 = alloca i64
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
  %v37 = getelementptr i8, ptr %v3, i64 136
  %v38 = load double, ptr %v37
  %v39 = add i64 0, %a2
  %v40 = add i64 0, %a3
  store i64 %v39, ptr %v41
  %v80 = insertelement <1 x double> poison, double %v16, i32 0
  %v81 = shufflevector <1 x double> %v80, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v83 = insertelement <1 x double> poison, double %v18, i32 0
  %v84 = shufflevector <1 x double> %v83, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v90 = insertelement <1 x double> poison, double %v20, i32 0
  %v91 = shufflevector <1 x double> %v90, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v96 = insertelement <1 x double> poison, double %v34, i32 0
  %v97 = shufflevector <1 x double> %v96, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v103 = insertelement <1 x double> poison, double %v36, i32 0
  %v104 = shufflevector <1 x double> %v103, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v109 = insertelement <1 x double> poison, double %v30, i32 0
  %v110 = shufflevector <1 x double> %v109, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v144 = insertelement <1 x double> poison, double %v32, i32 0
  %v145 = shufflevector <1 x double> %v144, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v152 = insertelement <1 x double> poison, double %v38, i32 0
  %v153 = shufflevector <1 x double> %v152, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b42
b42:
  %v44 = load i64, ptr %v41
  %v45 = icmp sge i64 %v44, %v40
  br i1 %v45, label %b43, label %b46
b46:
  %v47 = sub i64 %v44, 0
  store i64 0, ptr %v48
  %v56 = mul i64 %v44, 248
  %v58 = getelementptr i8, ptr %v22, i64 %v56
  %v64 = getelementptr i8, ptr %v8, i64 %v56
  %v74 = getelementptr i8, ptr %v12, i64 %v56
  %v126 = mul i64 %v44, 232
  %v127 = getelementptr i8, ptr %v26, i64 %v126
  %v149 = getelementptr i8, ptr %v4, i64 %v56
  br label %b49
b49:
  %v51 = load i64, ptr %v48
  %v52 = icmp sge i64 %v51, 2
  br i1 %v52, label %b50, label %b53
b53:
  %v54 = mul i64 %v51, 16
  %v55 = call i64 @llvm.smin.i64(i64 13, i64 %v54)
  %v57 = mul i64 %v55, 8
  %v59 = getelementptr i8, ptr %v58, i64 %v57
  %v60 = getelementptr i8, ptr %v59, i64 256
  %v61 = load <16 x double>, ptr %v60, align 1
  %v62 = getelementptr i8, ptr %v59, i64 248
  %v63 = load <16 x double>, ptr %v62, align 1
  %v65 = getelementptr i8, ptr %v64, i64 %v57
  %v66 = getelementptr i8, ptr %v65, i64 256
  %v67 = load <16 x double>, ptr %v66, align 1
  %v68 = getelementptr i8, ptr %v59, i64 8
  %v69 = load <16 x double>, ptr %v68, align 1
  %v70 = getelementptr i8, ptr %v59, i64 264
  %v71 = load <16 x double>, ptr %v70, align 1
  %v72 = getelementptr i8, ptr %v59, i64 504
  %v73 = load <16 x double>, ptr %v72, align 1
  %v75 = getelementptr i8, ptr %v74, i64 %v57
  %v76 = getelementptr i8, ptr %v75, i64 264
  %v77 = load <16 x double>, ptr %v76, align 1
  %v78 = getelementptr i8, ptr %v75, i64 248
  %v79 = load <16 x double>, ptr %v78, align 1
  %v82 = fmul <16 x double> %v61, %v81
  %v85 = fdiv <16 x double> %v82, %v84
  %v86 = fsub <16 x double> %v61, %v63
  %v87 = fmul <16 x double> %v85, %v86
  %v88 = fsub <16 x double> %v61, %v87
  %v89 = fmul <16 x double> %v67, %v81
  %v92 = fdiv <16 x double> %v89, %v91
  %v93 = fsub <16 x double> %v61, %v69
  %v94 = fmul <16 x double> %v92, %v93
  %v95 = fsub <16 x double> %v88, %v94
  %v98 = fmul <16 x double> splat (double 0x4000000000000000), %v61
  %v99 = fsub <16 x double> %v71, %v98
  %v100 = fadd <16 x double> %v99, %v63
  %v101 = fmul <16 x double> %v97, %v100
  %v102 = fadd <16 x double> %v95, %v101
  %v105 = fsub <16 x double> %v73, %v98
  %v106 = fadd <16 x double> %v105, %v69
  %v107 = fmul <16 x double> %v104, %v106
  %v108 = fadd <16 x double> %v102, %v107
  %v111 = fsub <16 x double> %v77, %v79
  %v112 = fmul <16 x double> %v110, %v111
  %v113 = fsub <16 x double> %v108, %v112
  %v114 = getelementptr i8, ptr %v65, i64 248
  %v115 = load <16 x double>, ptr %v114, align 1
  %v116 = getelementptr i8, ptr %v65, i64 8
  %v117 = load <16 x double>, ptr %v116, align 1
  %v118 = getelementptr i8, ptr %v65, i64 264
  %v119 = load <16 x double>, ptr %v118, align 1
  %v120 = getelementptr i8, ptr %v65, i64 504
  %v121 = load <16 x double>, ptr %v120, align 1
  %v122 = getelementptr i8, ptr %v75, i64 504
  %v123 = load <16 x double>, ptr %v122, align 1
  %v124 = getelementptr i8, ptr %v75, i64 8
  %v125 = load <16 x double>, ptr %v124, align 1
  %v128 = getelementptr i8, ptr %v127, i64 %v57
  %v129 = fsub <16 x double> %v67, %v115
  %v130 = fmul <16 x double> %v85, %v129
  %v131 = fsub <16 x double> %v67, %v130
  %v132 = fsub <16 x double> %v67, %v117
  %v133 = fmul <16 x double> %v92, %v132
  %v134 = fsub <16 x double> %v131, %v133
  %v135 = fmul <16 x double> splat (double 0x4000000000000000), %v67
  %v136 = fsub <16 x double> %v119, %v135
  %v137 = fadd <16 x double> %v136, %v115
  %v138 = fmul <16 x double> %v97, %v137
  %v139 = fadd <16 x double> %v134, %v138
  %v140 = fsub <16 x double> %v121, %v135
  %v141 = fadd <16 x double> %v140, %v117
  %v142 = fmul <16 x double> %v104, %v141
  %v143 = fadd <16 x double> %v139, %v142
  %v146 = fsub <16 x double> %v123, %v125
  %v147 = fmul <16 x double> %v145, %v146
  %v148 = fsub <16 x double> %v143, %v147
  store <16 x double> %v148, ptr %v128, align 1
  %v150 = getelementptr i8, ptr %v149, i64 %v57
  %v151 = getelementptr i8, ptr %v150, i64 256
  %v154 = fadd <16 x double> %v113, %v153
  store <16 x double> %v154, ptr %v151, align 1
  %v155 = add nsw i64 %v51, 1
  store i64 %v155, ptr %v48
  br label %b49
b50:
  %v156 = add nsw i64 %v44, 1
  store i64 %v156, ptr %v41
  br label %b42
b43:
  br label %b2
b2:
  %v157 = load i64, ptr %v0
  ret i64 %v157
b158:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
