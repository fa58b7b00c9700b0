declare i64 @thalweg_poll(i64)
declare <8 x i64> @llvm.smin.v8i64(<8 x i64>, <8 x i64>)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v39 = alloca i1
  %v45 = alloca [4608 x i8], align 64
  %v46 = alloca i64
  %v55 = alloca [4608 x i8], align 64
  %v56 = alloca i64
  %v65 = alloca [4608 x i8], align 64
  %v66 = alloca i64
  %v89 = alloca i64
  %v152 = alloca <8 x double>
  %v153 = alloca <8 x double>
  %v154 = alloca i64
  %v229 = alloca <8 x double>
  %v230 = alloca i64
  %v367 = alloca <8 x double>
  %v368 = alloca <8 x double>
  %v369 = alloca i64
  %v545 = alloca <8 x double>
  %v546 = alloca i64
  %v641 = alloca i64
  %v704 = alloca <8 x double>
  %v705 = alloca <8 x double>
  %v706 = alloca i64
  %v859 = alloca <8 x double>
  %v860 = alloca i64
  %v1009 = alloca <8 x double>
  %v1010 = alloca <8 x double>
  %v1011 = alloca i64
  %v1170 = alloca <8 x double>
  %v1171 = alloca i64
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
  %v23 = getelementptr i8, ptr %v3, i64 112
  %v24 = load double, ptr %v23
  %v25 = icmp eq i64 %v16, 24
  %v26 = and i1 true, %v25
  %v27 = icmp eq i64 %v18, 192
  %v28 = icmp slt i64 24, 2
  %v29 = or i1 %v27, %v28
  %v30 = icmp eq i64 576, 0
  %v31 = or i1 %v29, %v30
  %v32 = and i1 %v26, %v31
  %v33 = icmp eq i64 %v20, 24
  %v34 = and i1 %v32, %v33
  %v35 = icmp eq i64 %v22, 8
  %v36 = or i1 %v35, %v28
  %v37 = or i1 %v36, %v30
  %v38 = and i1 %v34, %v37
  store i1 %v38, ptr %v39
  %v40 = load i1, ptr %v39
  %v41 = xor i1 %v40, -1
  br i1 %v41, label %b42, label %b43, !prof !0
b42:
  ret i64 -1
b44:
  br label %b43
b43:
  store i64 0, ptr %v46
  br label %b47
b47:
  %v49 = load i64, ptr %v46
  %v50 = icmp sge i64 %v49, 18
  br i1 %v50, label %b48, label %b51
b51:
  %v52 = mul i64 %v49, 256
  %v53 = getelementptr i8, ptr %v45, i64 %v52
  store <32 x double> splat (double 0x3FF0000000000000), ptr %v53, align 1
  %v54 = add nsw i64 %v49, 1
  store i64 %v54, ptr %v46
  br label %b47
b48:
  store i64 0, ptr %v56
  br label %b57
b57:
  %v59 = load i64, ptr %v56
  %v60 = icmp sge i64 %v59, 18
  br i1 %v60, label %b58, label %b61
b61:
  %v62 = mul i64 %v59, 256
  %v63 = getelementptr i8, ptr %v55, i64 %v62
  store <32 x double> splat (double 0x0000000000000000), ptr %v63, align 1
  %v64 = add nsw i64 %v59, 1
  store i64 %v64, ptr %v56
  br label %b57
b58:
  store i64 0, ptr %v66
  br label %b67
b67:
  %v69 = load i64, ptr %v66
  %v70 = icmp sge i64 %v69, 18
  br i1 %v70, label %b68, label %b71
b71:
  %v72 = mul i64 %v69, 256
  %v73 = getelementptr i8, ptr %v65, i64 %v72
  store <32 x double> splat (double 0x3FF0000000000000), ptr %v73, align 1
  %v74 = add nsw i64 %v69, 1
  store i64 %v74, ptr %v66
  br label %b67
b68:
  %v75 = fmul double 0x4000000000000000, %v24
  %v76 = fadd double 0x3FF0000000000000, %v75
  %v77 = fsub double 0x3FF0000000000000, %v75
  %v78 = load i64, ptr %v1
  %v79 = sub i64 %v78, 10623
  store i64 %v79, ptr %v1
  %v80 = load i64, ptr %v1
  %v81 = icmp slt i64 %v80, 0
  br i1 %v81, label %b82, label %b83, !prof !0
b82:
  store i64 524288, ptr %v1
  %v84 = call i64 @thalweg_poll(i64 %a0)
  %v85 = icmp slt i64 %v84, 0
  br i1 %v85, label %b86, label %b87
b86:
  store i64 %v84, ptr %v0
  br label %b2
b88:
  br label %b87
b87:
  br label %b83
b83:
  store i64 0, ptr %v89
  %v162 = insertelement <1 x double> poison, double %v76, i32 0
  %v163 = shufflevector <1 x double> %v162, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v164 = insertelement <1 x double> poison, double %v24, i32 0
  %v165 = shufflevector <1 x double> %v164, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v197 = insertelement <1 x double> poison, double %v77, i32 0
  %v198 = shufflevector <1 x double> %v197, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v296 = getelementptr i8, ptr %v55, i64 192
  %v342 = getelementptr i8, ptr %v65, i64 192
  %v520 = getelementptr i8, ptr %v45, i64 4424
  br label %b90
b90:
  %v92 = load i64, ptr %v89
  %v93 = icmp sge i64 %v92, 3
  br i1 %v93, label %b91, label %b94
b94:
  %v96 = mul i64 %v92, 8
  %v97 = add i64 %v96, 8
  %v98 = icmp sle i64 %v97, 22
  br i1 %v98, label %b99, label %b100
b99:
  %v101 = mul i64 %v92, 1536
  %v102 = getelementptr i8, ptr %v55, i64 %v101
  %v103 = getelementptr i8, ptr %v102, i64 192
  %v104 = getelementptr i8, ptr %v103, i64 192
  %v105 = getelementptr i8, ptr %v103, i64 384
  %v106 = getelementptr i8, ptr %v103, i64 576
  %v107 = getelementptr i8, ptr %v103, i64 768
  %v108 = getelementptr i8, ptr %v103, i64 960
  %v109 = getelementptr i8, ptr %v103, i64 1152
  %v110 = getelementptr i8, ptr %v103, i64 1344
  %v111 = load double, ptr %v103, align 1
  %v112 = load double, ptr %v104, align 1
  %v113 = load double, ptr %v105, align 1
  %v114 = load double, ptr %v106, align 1
  %v115 = load double, ptr %v107, align 1
  %v116 = load double, ptr %v108, align 1
  %v117 = load double, ptr %v109, align 1
  %v118 = load double, ptr %v110, align 1
  %v119 = insertelement <8 x double> poison, double %v111, i32 0
  %v120 = insertelement <8 x double> %v119, double %v112, i32 1
  %v121 = insertelement <8 x double> %v120, double %v113, i32 2
  %v122 = insertelement <8 x double> %v121, double %v114, i32 3
  %v123 = insertelement <8 x double> %v122, double %v115, i32 4
  %v124 = insertelement <8 x double> %v123, double %v116, i32 5
  %v125 = insertelement <8 x double> %v124, double %v117, i32 6
  %v126 = insertelement <8 x double> %v125, double %v118, i32 7
  %v127 = getelementptr i8, ptr %v65, i64 %v101
  %v128 = getelementptr i8, ptr %v127, i64 192
  %v129 = getelementptr i8, ptr %v128, i64 192
  %v130 = getelementptr i8, ptr %v128, i64 384
  %v131 = getelementptr i8, ptr %v128, i64 576
  %v132 = getelementptr i8, ptr %v128, i64 768
  %v133 = getelementptr i8, ptr %v128, i64 960
  %v134 = getelementptr i8, ptr %v128, i64 1152
  %v135 = getelementptr i8, ptr %v128, i64 1344
  %v136 = load double, ptr %v128, align 1
  %v137 = load double, ptr %v129, align 1
  %v138 = load double, ptr %v130, align 1
  %v139 = load double, ptr %v131, align 1
  %v140 = load double, ptr %v132, align 1
  %v141 = load double, ptr %v133, align 1
  %v142 = load double, ptr %v134, align 1
  %v143 = load double, ptr %v135, align 1
  %v144 = insertelement <8 x double> poison, double %v136, i32 0
  %v145 = insertelement <8 x double> %v144, double %v137, i32 1
  %v146 = insertelement <8 x double> %v145, double %v138, i32 2
  %v147 = insertelement <8 x double> %v146, double %v139, i32 3
  %v148 = insertelement <8 x double> %v147, double %v140, i32 4
  %v149 = insertelement <8 x double> %v148, double %v141, i32 5
  %v150 = insertelement <8 x double> %v149, double %v142, i32 6
  %v151 = insertelement <8 x double> %v150, double %v143, i32 7
  store <8 x double> %v126, ptr %v152
  store <8 x double> %v151, ptr %v153
  store i64 1, ptr %v154
  %v187 = mul i64 %v92, 64
  %v189 = getelementptr i8, ptr %v6, i64 %v187
  br label %b155
b155:
  %v157 = load i64, ptr %v154
  %v158 = icmp sge i64 %v157, 23
  br i1 %v158, label %b156, label %b159
b159:
  %v160 = load <8 x double>, ptr %v152
  %v161 = load <8 x double>, ptr %v153
  %v166 = fmul <8 x double> %v165, %v160
  %v167 = fsub <8 x double> %v163, %v166
  %v168 = fdiv <8 x double> %v165, %v167
  %v169 = mul i64 %v157, 8
  %v170 = getelementptr i8, ptr %v102, i64 %v169
  %v171 = getelementptr i8, ptr %v170, i64 192
  %v172 = getelementptr i8, ptr %v171, i64 192
  %v173 = getelementptr i8, ptr %v171, i64 384
  %v174 = getelementptr i8, ptr %v171, i64 576
  %v175 = getelementptr i8, ptr %v171, i64 768
  %v176 = getelementptr i8, ptr %v171, i64 960
  %v177 = getelementptr i8, ptr %v171, i64 1152
  %v178 = getelementptr i8, ptr %v171, i64 1344
  %v179 = extractelement <8 x double> %v168, i32 0
  store double %v179, ptr %v171, align 1
  %v180 = extractelement <8 x double> %v168, i32 1
  store double %v180, ptr %v172, align 1
  %v181 = extractelement <8 x double> %v168, i32 2
  store double %v181, ptr %v173, align 1
  %v182 = extractelement <8 x double> %v168, i32 3
  store double %v182, ptr %v174, align 1
  %v183 = extractelement <8 x double> %v168, i32 4
  store double %v183, ptr %v175, align 1
  %v184 = extractelement <8 x double> %v168, i32 5
  store double %v184, ptr %v176, align 1
  %v185 = extractelement <8 x double> %v168, i32 6
  store double %v185, ptr %v177, align 1
  %v186 = extractelement <8 x double> %v168, i32 7
  store double %v186, ptr %v178, align 1
  %v188 = mul i64 %v157, 192
  %v190 = getelementptr i8, ptr %v189, i64 %v188
  %v191 = load <8 x double>, ptr %v190, align 1
  %v192 = getelementptr i8, ptr %v190, i64 8
  %v193 = load <8 x double>, ptr %v192, align 1
  %v194 = getelementptr i8, ptr %v190, i64 16
  %v195 = load <8 x double>, ptr %v194, align 1
  %v196 = fmul <8 x double> %v165, %v191
  %v199 = fmul <8 x double> %v198, %v193
  %v200 = fadd <8 x double> %v196, %v199
  %v201 = fmul <8 x double> %v165, %v195
  %v202 = fadd <8 x double> %v200, %v201
  %v203 = fmul <8 x double> %v165, %v161
  %v204 = fadd <8 x double> %v202, %v203
  %v205 = fdiv <8 x double> %v204, %v167
  %v206 = getelementptr i8, ptr %v127, i64 %v169
  %v207 = getelementptr i8, ptr %v206, i64 192
  %v208 = getelementptr i8, ptr %v207, i64 192
  %v209 = getelementptr i8, ptr %v207, i64 384
  %v210 = getelementptr i8, ptr %v207, i64 576
  %v211 = getelementptr i8, ptr %v207, i64 768
  %v212 = getelementptr i8, ptr %v207, i64 960
  %v213 = getelementptr i8, ptr %v207, i64 1152
  %v214 = getelementptr i8, ptr %v207, i64 1344
  %v215 = extractelement <8 x double> %v205, i32 0
  store double %v215, ptr %v207, align 1
  %v216 = extractelement <8 x double> %v205, i32 1
  store double %v216, ptr %v208, align 1
  %v217 = extractelement <8 x double> %v205, i32 2
  store double %v217, ptr %v209, align 1
  %v218 = extractelement <8 x double> %v205, i32 3
  store double %v218, ptr %v210, align 1
  %v219 = extractelement <8 x double> %v205, i32 4
  store double %v219, ptr %v211, align 1
  %v220 = extractelement <8 x double> %v205, i32 5
  store double %v220, ptr %v212, align 1
  %v221 = extractelement <8 x double> %v205, i32 6
  store double %v221, ptr %v213, align 1
  %v222 = extractelement <8 x double> %v205, i32 7
  store double %v222, ptr %v214, align 1
  store <8 x double> %v168, ptr %v152
  store <8 x double> %v205, ptr %v153
  %v223 = add nsw i64 %v157, 1
  store i64 %v223, ptr %v154
  br label %b155
b156:
  %v224 = load <8 x double>, ptr %v152
  %v225 = load <8 x double>, ptr %v153
  %v226 = getelementptr i8, ptr %v45, i64 %v187
  %v227 = getelementptr i8, ptr %v226, i64 4424
  %v228 = load <8 x double>, ptr %v227, align 1
  store <8 x double> %v228, ptr %v229
  store i64 0, ptr %v230
  br label %b231
b231:
  %v233 = load i64, ptr %v230
  %v234 = icmp sge i64 %v233, 22
  br i1 %v234, label %b232, label %b235
b235:
  %v236 = load <8 x double>, ptr %v229
  %v237 = mul i64 %v233, -8
  %v238 = getelementptr i8, ptr %v102, i64 %v237
  %v239 = getelementptr i8, ptr %v238, i64 368
  %v240 = getelementptr i8, ptr %v239, i64 192
  %v241 = getelementptr i8, ptr %v239, i64 384
  %v242 = getelementptr i8, ptr %v239, i64 576
  %v243 = getelementptr i8, ptr %v239, i64 768
  %v244 = getelementptr i8, ptr %v239, i64 960
  %v245 = getelementptr i8, ptr %v239, i64 1152
  %v246 = getelementptr i8, ptr %v239, i64 1344
  %v247 = load double, ptr %v239, align 1
  %v248 = load double, ptr %v240, align 1
  %v249 = load double, ptr %v241, align 1
  %v250 = load double, ptr %v242, align 1
  %v251 = load double, ptr %v243, align 1
  %v252 = load double, ptr %v244, align 1
  %v253 = load double, ptr %v245, align 1
  %v254 = load double, ptr %v246, align 1
  %v255 = insertelement <8 x double> poison, double %v247, i32 0
  %v256 = insertelement <8 x double> %v255, double %v248, i32 1
  %v257 = insertelement <8 x double> %v256, double %v249, i32 2
  %v258 = insertelement <8 x double> %v257, double %v250, i32 3
  %v259 = insertelement <8 x double> %v258, double %v251, i32 4
  %v260 = insertelement <8 x double> %v259, double %v252, i32 5
  %v261 = insertelement <8 x double> %v260, double %v253, i32 6
  %v262 = insertelement <8 x double> %v261, double %v254, i32 7
  %v263 = getelementptr i8, ptr %v127, i64 %v237
  %v264 = getelementptr i8, ptr %v263, i64 368
  %v265 = getelementptr i8, ptr %v264, i64 192
  %v266 = getelementptr i8, ptr %v264, i64 384
  %v267 = getelementptr i8, ptr %v264, i64 576
  %v268 = getelementptr i8, ptr %v264, i64 768
  %v269 = getelementptr i8, ptr %v264, i64 960
  %v270 = getelementptr i8, ptr %v264, i64 1152
  %v271 = getelementptr i8, ptr %v264, i64 1344
  %v272 = load double, ptr %v264, align 1
  %v273 = load double, ptr %v265, align 1
  %v274 = load double, ptr %v266, align 1
  %v275 = load double, ptr %v267, align 1
  %v276 = load double, ptr %v268, align 1
  %v277 = load double, ptr %v269, align 1
  %v278 = load double, ptr %v270, align 1
  %v279 = load double, ptr %v271, align 1
  %v280 = insertelement <8 x double> poison, double %v272, i32 0
  %v281 = insertelement <8 x double> %v280, double %v273, i32 1
  %v282 = insertelement <8 x double> %v281, double %v274, i32 2
  %v283 = insertelement <8 x double> %v282, double %v275, i32 3
  %v284 = insertelement <8 x double> %v283, double %v276, i32 4
  %v285 = insertelement <8 x double> %v284, double %v277, i32 5
  %v286 = insertelement <8 x double> %v285, double %v278, i32 6
  %v287 = insertelement <8 x double> %v286, double %v279, i32 7
  %v288 = fmul <8 x double> %v262, %v236
  %v289 = fadd <8 x double> %v288, %v287
  %v290 = mul i64 %v233, -192
  %v291 = getelementptr i8, ptr %v226, i64 %v290
  %v292 = getelementptr i8, ptr %v291, i64 4232
  store <8 x double> %v289, ptr %v292, align 1
  store <8 x double> %v289, ptr %v229
  %v293 = add nsw i64 %v233, 1
  store i64 %v293, ptr %v230
  br label %b231
b232:
  %v294 = load <8 x double>, ptr %v229
  br label %b95
b295:
  br label %b100
b100:
  %v297 = insertelement <1 x i64> poison, i64 %v96, i32 0
  %v298 = shufflevector <1 x i64> %v297, <1 x i64> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v299 = add <8 x i64> %v298, <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7>
  %v300 = call <8 x i64> @llvm.smin.v8i64(<8 x i64> splat (i64 21), <8 x i64> %v299)
  %v301 = mul <8 x i64> %v300, splat (i64 24)
  %v302 = extractelement <8 x i64> %v301, i32 0
  %v303 = mul i64 %v302, 8
  %v304 = getelementptr i8, ptr %v296, i64 %v303
  %v305 = extractelement <8 x i64> %v301, i32 1
  %v306 = mul i64 %v305, 8
  %v307 = getelementptr i8, ptr %v296, i64 %v306
  %v308 = extractelement <8 x i64> %v301, i32 2
  %v309 = mul i64 %v308, 8
  %v310 = getelementptr i8, ptr %v296, i64 %v309
  %v311 = extractelement <8 x i64> %v301, i32 3
  %v312 = mul i64 %v311, 8
  %v313 = getelementptr i8, ptr %v296, i64 %v312
  %v314 = extractelement <8 x i64> %v301, i32 4
  %v315 = mul i64 %v314, 8
  %v316 = getelementptr i8, ptr %v296, i64 %v315
  %v317 = extractelement <8 x i64> %v301, i32 5
  %v318 = mul i64 %v317, 8
  %v319 = getelementptr i8, ptr %v296, i64 %v318
  %v320 = extractelement <8 x i64> %v301, i32 6
  %v321 = mul i64 %v320, 8
  %v322 = getelementptr i8, ptr %v296, i64 %v321
  %v323 = extractelement <8 x i64> %v301, i32 7
  %v324 = mul i64 %v323, 8
  %v325 = getelementptr i8, ptr %v296, i64 %v324
  %v326 = load double, ptr %v304, align 1
  %v327 = load double, ptr %v307, align 1
  %v328 = load double, ptr %v310, align 1
  %v329 = load double, ptr %v313, align 1
  %v330 = load double, ptr %v316, align 1
  %v331 = load double, ptr %v319, align 1
  %v332 = load double, ptr %v322, align 1
  %v333 = load double, ptr %v325, align 1
  %v334 = insertelement <8 x double> poison, double %v326, i32 0
  %v335 = insertelement <8 x double> %v334, double %v327, i32 1
  %v336 = insertelement <8 x double> %v335, double %v328, i32 2
  %v337 = insertelement <8 x double> %v336, double %v329, i32 3
  %v338 = insertelement <8 x double> %v337, double %v330, i32 4
  %v339 = insertelement <8 x double> %v338, double %v331, i32 5
  %v340 = insertelement <8 x double> %v339, double %v332, i32 6
  %v341 = insertelement <8 x double> %v340, double %v333, i32 7
  %v343 = getelementptr i8, ptr %v342, i64 %v303
  %v344 = getelementptr i8, ptr %v342, i64 %v306
  %v345 = getelementptr i8, ptr %v342, i64 %v309
  %v346 = getelementptr i8, ptr %v342, i64 %v312
  %v347 = getelementptr i8, ptr %v342, i64 %v315
  %v348 = getelementptr i8, ptr %v342, i64 %v318
  %v349 = getelementptr i8, ptr %v342, i64 %v321
  %v350 = getelementptr i8, ptr %v342, i64 %v324
  %v351 = load double, ptr %v343, align 1
  %v352 = load double, ptr %v344, align 1
  %v353 = load double, ptr %v345, align 1
  %v354 = load double, ptr %v346, align 1
  %v355 = load double, ptr %v347, align 1
  %v356 = load double, ptr %v348, align 1
  %v357 = load double, ptr %v349, align 1
  %v358 = load double, ptr %v350, align 1
  %v359 = insertelement <8 x double> poison, double %v351, i32 0
  %v360 = insertelement <8 x double> %v359, double %v352, i32 1
  %v361 = insertelement <8 x double> %v360, double %v353, i32 2
  %v362 = insertelement <8 x double> %v361, double %v354, i32 3
  %v363 = insertelement <8 x double> %v362, double %v355, i32 4
  %v364 = insertelement <8 x double> %v363, double %v356, i32 5
  %v365 = insertelement <8 x double> %v364, double %v357, i32 6
  %v366 = insertelement <8 x double> %v365, double %v358, i32 7
  store <8 x double> %v341, ptr %v367
  store <8 x double> %v366, ptr %v368
  store i64 1, ptr %v369
  %v401 = extractelement <8 x i64> %v300, i32 0
  %v402 = mul i64 %v401, 8
  %v404 = extractelement <8 x i64> %v300, i32 1
  %v405 = mul i64 %v404, 8
  %v407 = extractelement <8 x i64> %v300, i32 2
  %v408 = mul i64 %v407, 8
  %v410 = extractelement <8 x i64> %v300, i32 3
  %v411 = mul i64 %v410, 8
  %v413 = extractelement <8 x i64> %v300, i32 4
  %v414 = mul i64 %v413, 8
  %v416 = extractelement <8 x i64> %v300, i32 5
  %v417 = mul i64 %v416, 8
  %v419 = extractelement <8 x i64> %v300, i32 6
  %v420 = mul i64 %v419, 8
  %v422 = extractelement <8 x i64> %v300, i32 7
  %v423 = mul i64 %v422, 8
  br label %b370
b370:
  %v372 = load i64, ptr %v369
  %v373 = icmp sge i64 %v372, 23
  br i1 %v373, label %b371, label %b374
b374:
  %v375 = load <8 x double>, ptr %v367
  %v376 = load <8 x double>, ptr %v368
  %v377 = fmul <8 x double> %v165, %v375
  %v378 = fsub <8 x double> %v163, %v377
  %v379 = fdiv <8 x double> %v165, %v378
  %v380 = mul i64 %v372, 8
  %v381 = getelementptr i8, ptr %v55, i64 %v380
  %v382 = getelementptr i8, ptr %v381, i64 192
  %v383 = getelementptr i8, ptr %v382, i64 %v303
  %v384 = getelementptr i8, ptr %v382, i64 %v306
  %v385 = getelementptr i8, ptr %v382, i64 %v309
  %v386 = getelementptr i8, ptr %v382, i64 %v312
  %v387 = getelementptr i8, ptr %v382, i64 %v315
  %v388 = getelementptr i8, ptr %v382, i64 %v318
  %v389 = getelementptr i8, ptr %v382, i64 %v321
  %v390 = getelementptr i8, ptr %v382, i64 %v324
  %v391 = extractelement <8 x double> %v379, i32 0
  store double %v391, ptr %v383, align 1
  %v392 = extractelement <8 x double> %v379, i32 1
  store double %v392, ptr %v384, align 1
  %v393 = extractelement <8 x double> %v379, i32 2
  store double %v393, ptr %v385, align 1
  %v394 = extractelement <8 x double> %v379, i32 3
  store double %v394, ptr %v386, align 1
  %v395 = extractelement <8 x double> %v379, i32 4
  store double %v395, ptr %v387, align 1
  %v396 = extractelement <8 x double> %v379, i32 5
  store double %v396, ptr %v388, align 1
  %v397 = extractelement <8 x double> %v379, i32 6
  store double %v397, ptr %v389, align 1
  %v398 = extractelement <8 x double> %v379, i32 7
  store double %v398, ptr %v390, align 1
  %v399 = mul i64 %v372, 192
  %v400 = getelementptr i8, ptr %v6, i64 %v399
  %v403 = getelementptr i8, ptr %v400, i64 %v402
  %v406 = getelementptr i8, ptr %v400, i64 %v405
  %v409 = getelementptr i8, ptr %v400, i64 %v408
  %v412 = getelementptr i8, ptr %v400, i64 %v411
  %v415 = getelementptr i8, ptr %v400, i64 %v414
  %v418 = getelementptr i8, ptr %v400, i64 %v417
  %v421 = getelementptr i8, ptr %v400, i64 %v420
  %v424 = getelementptr i8, ptr %v400, i64 %v423
  %v425 = load double, ptr %v403, align 1
  %v426 = load double, ptr %v406, align 1
  %v427 = load double, ptr %v409, align 1
  %v428 = load double, ptr %v412, align 1
  %v429 = load double, ptr %v415, align 1
  %v430 = load double, ptr %v418, align 1
  %v431 = load double, ptr %v421, align 1
  %v432 = load double, ptr %v424, align 1
  %v433 = insertelement <8 x double> poison, double %v425, i32 0
  %v434 = insertelement <8 x double> %v433, double %v426, i32 1
  %v435 = insertelement <8 x double> %v434, double %v427, i32 2
  %v436 = insertelement <8 x double> %v435, double %v428, i32 3
  %v437 = insertelement <8 x double> %v436, double %v429, i32 4
  %v438 = insertelement <8 x double> %v437, double %v430, i32 5
  %v439 = insertelement <8 x double> %v438, double %v431, i32 6
  %v440 = insertelement <8 x double> %v439, double %v432, i32 7
  %v441 = getelementptr i8, ptr %v400, i64 8
  %v442 = getelementptr i8, ptr %v441, i64 %v402
  %v443 = getelementptr i8, ptr %v441, i64 %v405
  %v444 = getelementptr i8, ptr %v441, i64 %v408
  %v445 = getelementptr i8, ptr %v441, i64 %v411
  %v446 = getelementptr i8, ptr %v441, i64 %v414
  %v447 = getelementptr i8, ptr %v441, i64 %v417
  %v448 = getelementptr i8, ptr %v441, i64 %v420
  %v449 = getelementptr i8, ptr %v441, i64 %v423
  %v450 = load double, ptr %v442, align 1
  %v451 = load double, ptr %v443, align 1
  %v452 = load double, ptr %v444, align 1
  %v453 = load double, ptr %v445, align 1
  %v454 = load double, ptr %v446, align 1
  %v455 = load double, ptr %v447, align 1
  %v456 = load double, ptr %v448, align 1
  %v457 = load double, ptr %v449, align 1
  %v458 = insertelement <8 x double> poison, double %v450, i32 0
  %v459 = insertelement <8 x double> %v458, double %v451, i32 1
  %v460 = insertelement <8 x double> %v459, double %v452, i32 2
  %v461 = insertelement <8 x double> %v460, double %v453, i32 3
  %v462 = insertelement <8 x double> %v461, double %v454, i32 4
  %v463 = insertelement <8 x double> %v462, double %v455, i32 5
  %v464 = insertelement <8 x double> %v463, double %v456, i32 6
  %v465 = insertelement <8 x double> %v464, double %v457, i32 7
  %v466 = getelementptr i8, ptr %v400, i64 16
  %v467 = getelementptr i8, ptr %v466, i64 %v402
  %v468 = getelementptr i8, ptr %v466, i64 %v405
  %v469 = getelementptr i8, ptr %v466, i64 %v408
  %v470 = getelementptr i8, ptr %v466, i64 %v411
  %v471 = getelementptr i8, ptr %v466, i64 %v414
  %v472 = getelementptr i8, ptr %v466, i64 %v417
  %v473 = getelementptr i8, ptr %v466, i64 %v420
  %v474 = getelementptr i8, ptr %v466, i64 %v423
  %v475 = load double, ptr %v467, align 1
  %v476 = load double, ptr %v468, align 1
  %v477 = load double, ptr %v469, align 1
  %v478 = load double, ptr %v470, align 1
  %v479 = load double, ptr %v471, align 1
  %v480 = load double, ptr %v472, align 1
  %v481 = load double, ptr %v473, align 1
  %v482 = load double, ptr %v474, align 1
  %v483 = insertelement <8 x double> poison, double %v475, i32 0
  %v484 = insertelement <8 x double> %v483, double %v476, i32 1
  %v485 = insertelement <8 x double> %v484, double %v477, i32 2
  %v486 = insertelement <8 x double> %v485, double %v478, i32 3
  %v487 = insertelement <8 x double> %v486, double %v479, i32 4
  %v488 = insertelement <8 x double> %v487, double %v480, i32 5
  %v489 = insertelement <8 x double> %v488, double %v481, i32 6
  %v490 = insertelement <8 x double> %v489, double %v482, i32 7
  %v491 = fmul <8 x double> %v165, %v440
  %v492 = fmul <8 x double> %v198, %v465
  %v493 = fadd <8 x double> %v491, %v492
  %v494 = fmul <8 x double> %v165, %v490
  %v495 = fadd <8 x double> %v493, %v494
  %v496 = fmul <8 x double> %v165, %v376
  %v497 = fadd <8 x double> %v495, %v496
  %v498 = fdiv <8 x double> %v497, %v378
  %v499 = getelementptr i8, ptr %v65, i64 %v380
  %v500 = getelementptr i8, ptr %v499, i64 192
  %v501 = getelementptr i8, ptr %v500, i64 %v303
  %v502 = getelementptr i8, ptr %v500, i64 %v306
  %v503 = getelementptr i8, ptr %v500, i64 %v309
  %v504 = getelementptr i8, ptr %v500, i64 %v312
  %v505 = getelementptr i8, ptr %v500, i64 %v315
  %v506 = getelementptr i8, ptr %v500, i64 %v318
  %v507 = getelementptr i8, ptr %v500, i64 %v321
  %v508 = getelementptr i8, ptr %v500, i64 %v324
  %v509 = extractelement <8 x double> %v498, i32 0
  store double %v509, ptr %v501, align 1
  %v510 = extractelement <8 x double> %v498, i32 1
  store double %v510, ptr %v502, align 1
  %v511 = extractelement <8 x double> %v498, i32 2
  store double %v511, ptr %v503, align 1
  %v512 = extractelement <8 x double> %v498, i32 3
  store double %v512, ptr %v504, align 1
  %v513 = extractelement <8 x double> %v498, i32 4
  store double %v513, ptr %v505, align 1
  %v514 = extractelement <8 x double> %v498, i32 5
  store double %v514, ptr %v506, align 1
  %v515 = extractelement <8 x double> %v498, i32 6
  store double %v515, ptr %v507, align 1
  %v516 = extractelement <8 x double> %v498, i32 7
  store double %v516, ptr %v508, align 1
  store <8 x double> %v379, ptr %v367
  store <8 x double> %v498, ptr %v368
  %v517 = add nsw i64 %v372, 1
  store i64 %v517, ptr %v369
  br label %b370
b371:
  %v518 = load <8 x double>, ptr %v367
  %v519 = load <8 x double>, ptr %v368
  %v521 = getelementptr i8, ptr %v520, i64 %v402
  %v522 = getelementptr i8, ptr %v520, i64 %v405
  %v523 = getelementptr i8, ptr %v520, i64 %v408
  %v524 = getelementptr i8, ptr %v520, i64 %v411
  %v525 = getelementptr i8, ptr %v520, i64 %v414
  %v526 = getelementptr i8, ptr %v520, i64 %v417
  %v527 = getelementptr i8, ptr %v520, i64 %v420
  %v528 = getelementptr i8, ptr %v520, i64 %v423
  %v529 = load double, ptr %v521, align 1
  %v530 = load double, ptr %v522, align 1
  %v531 = load double, ptr %v523, align 1
  %v532 = load double, ptr %v524, align 1
  %v533 = load double, ptr %v525, align 1
  %v534 = load double, ptr %v526, align 1
  %v535 = load double, ptr %v527, align 1
  %v536 = load double, ptr %v528, align 1
  %v537 = insertelement <8 x double> poison, double %v529, i32 0
  %v538 = insertelement <8 x double> %v537, double %v530, i32 1
  %v539 = insertelement <8 x double> %v538, double %v531, i32 2
  %v540 = insertelement <8 x double> %v539, double %v532, i32 3
  %v541 = insertelement <8 x double> %v540, double %v533, i32 4
  %v542 = insertelement <8 x double> %v541, double %v534, i32 5
  %v543 = insertelement <8 x double> %v542, double %v535, i32 6
  %v544 = insertelement <8 x double> %v543, double %v536, i32 7
  store <8 x double> %v544, ptr %v545
  store i64 0, ptr %v546
  br label %b547
b547:
  %v549 = load i64, ptr %v546
  %v550 = icmp sge i64 %v549, 22
  br i1 %v550, label %b548, label %b551
b551:
  %v552 = load <8 x double>, ptr %v545
  %v553 = mul i64 %v549, -8
  %v554 = getelementptr i8, ptr %v55, i64 %v553
  %v555 = getelementptr i8, ptr %v554, i64 368
  %v556 = getelementptr i8, ptr %v555, i64 %v303
  %v557 = getelementptr i8, ptr %v555, i64 %v306
  %v558 = getelementptr i8, ptr %v555, i64 %v309
  %v559 = getelementptr i8, ptr %v555, i64 %v312
  %v560 = getelementptr i8, ptr %v555, i64 %v315
  %v561 = getelementptr i8, ptr %v555, i64 %v318
  %v562 = getelementptr i8, ptr %v555, i64 %v321
  %v563 = getelementptr i8, ptr %v555, i64 %v324
  %v564 = load double, ptr %v556, align 1
  %v565 = load double, ptr %v557, align 1
  %v566 = load double, ptr %v558, align 1
  %v567 = load double, ptr %v559, align 1
  %v568 = load double, ptr %v560, align 1
  %v569 = load double, ptr %v561, align 1
  %v570 = load double, ptr %v562, align 1
  %v571 = load double, ptr %v563, align 1
  %v572 = insertelement <8 x double> poison, double %v564, i32 0
  %v573 = insertelement <8 x double> %v572, double %v565, i32 1
  %v574 = insertelement <8 x double> %v573, double %v566, i32 2
  %v575 = insertelement <8 x double> %v574, double %v567, i32 3
  %v576 = insertelement <8 x double> %v575, double %v568, i32 4
  %v577 = insertelement <8 x double> %v576, double %v569, i32 5
  %v578 = insertelement <8 x double> %v577, double %v570, i32 6
  %v579 = insertelement <8 x double> %v578, double %v571, i32 7
  %v580 = getelementptr i8, ptr %v65, i64 %v553
  %v581 = getelementptr i8, ptr %v580, i64 368
  %v582 = getelementptr i8, ptr %v581, i64 %v303
  %v583 = getelementptr i8, ptr %v581, i64 %v306
  %v584 = getelementptr i8, ptr %v581, i64 %v309
  %v585 = getelementptr i8, ptr %v581, i64 %v312
  %v586 = getelementptr i8, ptr %v581, i64 %v315
  %v587 = getelementptr i8, ptr %v581, i64 %v318
  %v588 = getelementptr i8, ptr %v581, i64 %v321
  %v589 = getelementptr i8, ptr %v581, i64 %v324
  %v590 = load double, ptr %v582, align 1
  %v591 = load double, ptr %v583, align 1
  %v592 = load double, ptr %v584, align 1
  %v593 = load double, ptr %v585, align 1
  %v594 = load double, ptr %v586, align 1
  %v595 = load double, ptr %v587, align 1
  %v596 = load double, ptr %v588, align 1
  %v597 = load double, ptr %v589, align 1
  %v598 = insertelement <8 x double> poison, double %v590, i32 0
  %v599 = insertelement <8 x double> %v598, double %v591, i32 1
  %v600 = insertelement <8 x double> %v599, double %v592, i32 2
  %v601 = insertelement <8 x double> %v600, double %v593, i32 3
  %v602 = insertelement <8 x double> %v601, double %v594, i32 4
  %v603 = insertelement <8 x double> %v602, double %v595, i32 5
  %v604 = insertelement <8 x double> %v603, double %v596, i32 6
  %v605 = insertelement <8 x double> %v604, double %v597, i32 7
  %v606 = fmul <8 x double> %v579, %v552
  %v607 = fadd <8 x double> %v606, %v605
  %v608 = mul i64 %v549, -192
  %v609 = getelementptr i8, ptr %v45, i64 %v608
  %v610 = getelementptr i8, ptr %v609, i64 4232
  %v611 = getelementptr i8, ptr %v610, i64 %v402
  %v612 = getelementptr i8, ptr %v610, i64 %v405
  %v613 = getelementptr i8, ptr %v610, i64 %v408
  %v614 = getelementptr i8, ptr %v610, i64 %v411
  %v615 = getelementptr i8, ptr %v610, i64 %v414
  %v616 = getelementptr i8, ptr %v610, i64 %v417
  %v617 = getelementptr i8, ptr %v610, i64 %v420
  %v618 = getelementptr i8, ptr %v610, i64 %v423
  %v619 = extractelement <8 x double> %v607, i32 0
  store double %v619, ptr %v611, align 1
  %v620 = extractelement <8 x double> %v607, i32 1
  store double %v620, ptr %v612, align 1
  %v621 = extractelement <8 x double> %v607, i32 2
  store double %v621, ptr %v613, align 1
  %v622 = extractelement <8 x double> %v607, i32 3
  store double %v622, ptr %v614, align 1
  %v623 = extractelement <8 x double> %v607, i32 4
  store double %v623, ptr %v615, align 1
  %v624 = extractelement <8 x double> %v607, i32 5
  store double %v624, ptr %v616, align 1
  %v625 = extractelement <8 x double> %v607, i32 6
  store double %v625, ptr %v617, align 1
  %v626 = extractelement <8 x double> %v607, i32 7
  store double %v626, ptr %v618, align 1
  store <8 x double> %v607, ptr %v545
  %v627 = add nsw i64 %v549, 1
  store i64 %v627, ptr %v546
  br label %b547
b548:
  %v628 = load <8 x double>, ptr %v545
  br label %b95
b95:
  %v629 = add nsw i64 %v92, 1
  store i64 %v629, ptr %v89
  br label %b90
b91:
  %v630 = load i64, ptr %v1
  %v631 = sub i64 %v630, 10623
  store i64 %v631, ptr %v1
  %v632 = load i64, ptr %v1
  %v633 = icmp slt i64 %v632, 0
  br i1 %v633, label %b634, label %b635, !prof !0
b634:
  store i64 524288, ptr %v1
  %v636 = call i64 @thalweg_poll(i64 %a0)
  %v637 = icmp slt i64 %v636, 0
  br i1 %v637, label %b638, label %b639
b638:
  store i64 %v636, ptr %v0
  br label %b2
b640:
  br label %b639
b639:
  br label %b635
b635:
  store i64 0, ptr %v641
  %v1145 = getelementptr i8, ptr %v6, i64 376
  br label %b642
b642:
  %v644 = load i64, ptr %v641
  %v645 = icmp sge i64 %v644, 3
  br i1 %v645, label %b643, label %b646
b646:
  %v648 = mul i64 %v644, 8
  %v649 = add i64 %v648, 8
  %v650 = icmp sle i64 %v649, 22
  br i1 %v650, label %b651, label %b652
b651:
  %v653 = mul i64 %v644, 1536
  %v654 = getelementptr i8, ptr %v55, i64 %v653
  %v655 = getelementptr i8, ptr %v654, i64 192
  %v656 = getelementptr i8, ptr %v655, i64 192
  %v657 = getelementptr i8, ptr %v655, i64 384
  %v658 = getelementptr i8, ptr %v655, i64 576
  %v659 = getelementptr i8, ptr %v655, i64 768
  %v660 = getelementptr i8, ptr %v655, i64 960
  %v661 = getelementptr i8, ptr %v655, i64 1152
  %v662 = getelementptr i8, ptr %v655, i64 1344
  %v663 = load double, ptr %v655, align 1
  %v664 = load double, ptr %v656, align 1
  %v665 = load double, ptr %v657, align 1
  %v666 = load double, ptr %v658, align 1
  %v667 = load double, ptr %v659, align 1
  %v668 = load double, ptr %v660, align 1
  %v669 = load double, ptr %v661, align 1
  %v670 = load double, ptr %v662, align 1
  %v671 = insertelement <8 x double> poison, double %v663, i32 0
  %v672 = insertelement <8 x double> %v671, double %v664, i32 1
  %v673 = insertelement <8 x double> %v672, double %v665, i32 2
  %v674 = insertelement <8 x double> %v673, double %v666, i32 3
  %v675 = insertelement <8 x double> %v674, double %v667, i32 4
  %v676 = insertelement <8 x double> %v675, double %v668, i32 5
  %v677 = insertelement <8 x double> %v676, double %v669, i32 6
  %v678 = insertelement <8 x double> %v677, double %v670, i32 7
  %v679 = getelementptr i8, ptr %v65, i64 %v653
  %v680 = getelementptr i8, ptr %v679, i64 192
  %v681 = getelementptr i8, ptr %v680, i64 192
  %v682 = getelementptr i8, ptr %v680, i64 384
  %v683 = getelementptr i8, ptr %v680, i64 576
  %v684 = getelementptr i8, ptr %v680, i64 768
  %v685 = getelementptr i8, ptr %v680, i64 960
  %v686 = getelementptr i8, ptr %v680, i64 1152
  %v687 = getelementptr i8, ptr %v680, i64 1344
  %v688 = load double, ptr %v680, align 1
  %v689 = load double, ptr %v681, align 1
  %v690 = load double, ptr %v682, align 1
  %v691 = load double, ptr %v683, align 1
  %v692 = load double, ptr %v684, align 1
  %v693 = load double, ptr %v685, align 1
  %v694 = load double, ptr %v686, align 1
  %v695 = load double, ptr %v687, align 1
  %v696 = insertelement <8 x double> poison, double %v688, i32 0
  %v697 = insertelement <8 x double> %v696, double %v689, i32 1
  %v698 = insertelement <8 x double> %v697, double %v690, i32 2
  %v699 = insertelement <8 x double> %v698, double %v691, i32 3
  %v700 = insertelement <8 x double> %v699, double %v692, i32 4
  %v701 = insertelement <8 x double> %v700, double %v693, i32 5
  %v702 = insertelement <8 x double> %v701, double %v694, i32 6
  %v703 = insertelement <8 x double> %v702, double %v695, i32 7
  store <8 x double> %v678, ptr %v704
  store <8 x double> %v703, ptr %v705
  store i64 1, ptr %v706
  %v735 = getelementptr i8, ptr %v45, i64 %v653
  br label %b707
b707:
  %v709 = load i64, ptr %v706
  %v710 = icmp sge i64 %v709, 23
  br i1 %v710, label %b708, label %b711
b711:
  %v712 = load <8 x double>, ptr %v704
  %v713 = load <8 x double>, ptr %v705
  %v714 = fmul <8 x double> %v165, %v712
  %v715 = fsub <8 x double> %v163, %v714
  %v716 = fdiv <8 x double> %v165, %v715
  %v717 = mul i64 %v709, 8
  %v718 = getelementptr i8, ptr %v654, i64 %v717
  %v719 = getelementptr i8, ptr %v718, i64 192
  %v720 = getelementptr i8, ptr %v719, i64 192
  %v721 = getelementptr i8, ptr %v719, i64 384
  %v722 = getelementptr i8, ptr %v719, i64 576
  %v723 = getelementptr i8, ptr %v719, i64 768
  %v724 = getelementptr i8, ptr %v719, i64 960
  %v725 = getelementptr i8, ptr %v719, i64 1152
  %v726 = getelementptr i8, ptr %v719, i64 1344
  %v727 = extractelement <8 x double> %v716, i32 0
  store double %v727, ptr %v719, align 1
  %v728 = extractelement <8 x double> %v716, i32 1
  store double %v728, ptr %v720, align 1
  %v729 = extractelement <8 x double> %v716, i32 2
  store double %v729, ptr %v721, align 1
  %v730 = extractelement <8 x double> %v716, i32 3
  store double %v730, ptr %v722, align 1
  %v731 = extractelement <8 x double> %v716, i32 4
  store double %v731, ptr %v723, align 1
  %v732 = extractelement <8 x double> %v716, i32 5
  store double %v732, ptr %v724, align 1
  %v733 = extractelement <8 x double> %v716, i32 6
  store double %v733, ptr %v725, align 1
  %v734 = extractelement <8 x double> %v716, i32 7
  store double %v734, ptr %v726, align 1
  %v736 = getelementptr i8, ptr %v735, i64 %v717
  %v737 = getelementptr i8, ptr %v736, i64 192
  %v738 = getelementptr i8, ptr %v736, i64 384
  %v739 = getelementptr i8, ptr %v736, i64 576
  %v740 = getelementptr i8, ptr %v736, i64 768
  %v741 = getelementptr i8, ptr %v736, i64 960
  %v742 = getelementptr i8, ptr %v736, i64 1152
  %v743 = getelementptr i8, ptr %v736, i64 1344
  %v744 = load double, ptr %v736, align 1
  %v745 = load double, ptr %v737, align 1
  %v746 = load double, ptr %v738, align 1
  %v747 = load double, ptr %v739, align 1
  %v748 = load double, ptr %v740, align 1
  %v749 = load double, ptr %v741, align 1
  %v750 = load double, ptr %v742, align 1
  %v751 = load double, ptr %v743, align 1
  %v752 = insertelement <8 x double> poison, double %v744, i32 0
  %v753 = insertelement <8 x double> %v752, double %v745, i32 1
  %v754 = insertelement <8 x double> %v753, double %v746, i32 2
  %v755 = insertelement <8 x double> %v754, double %v747, i32 3
  %v756 = insertelement <8 x double> %v755, double %v748, i32 4
  %v757 = insertelement <8 x double> %v756, double %v749, i32 5
  %v758 = insertelement <8 x double> %v757, double %v750, i32 6
  %v759 = insertelement <8 x double> %v758, double %v751, i32 7
  %v760 = getelementptr i8, ptr %v737, i64 192
  %v761 = getelementptr i8, ptr %v737, i64 384
  %v762 = getelementptr i8, ptr %v737, i64 576
  %v763 = getelementptr i8, ptr %v737, i64 768
  %v764 = getelementptr i8, ptr %v737, i64 960
  %v765 = getelementptr i8, ptr %v737, i64 1152
  %v766 = getelementptr i8, ptr %v737, i64 1344
  %v767 = load double, ptr %v737, align 1
  %v768 = load double, ptr %v760, align 1
  %v769 = load double, ptr %v761, align 1
  %v770 = load double, ptr %v762, align 1
  %v771 = load double, ptr %v763, align 1
  %v772 = load double, ptr %v764, align 1
  %v773 = load double, ptr %v765, align 1
  %v774 = load double, ptr %v766, align 1
  %v775 = insertelement <8 x double> poison, double %v767, i32 0
  %v776 = insertelement <8 x double> %v775, double %v768, i32 1
  %v777 = insertelement <8 x double> %v776, double %v769, i32 2
  %v778 = insertelement <8 x double> %v777, double %v770, i32 3
  %v779 = insertelement <8 x double> %v778, double %v771, i32 4
  %v780 = insertelement <8 x double> %v779, double %v772, i32 5
  %v781 = insertelement <8 x double> %v780, double %v773, i32 6
  %v782 = insertelement <8 x double> %v781, double %v774, i32 7
  %v783 = getelementptr i8, ptr %v738, i64 192
  %v784 = getelementptr i8, ptr %v738, i64 384
  %v785 = getelementptr i8, ptr %v738, i64 576
  %v786 = getelementptr i8, ptr %v738, i64 768
  %v787 = getelementptr i8, ptr %v738, i64 960
  %v788 = getelementptr i8, ptr %v738, i64 1152
  %v789 = getelementptr i8, ptr %v738, i64 1344
  %v790 = load double, ptr %v738, align 1
  %v791 = load double, ptr %v783, align 1
  %v792 = load double, ptr %v784, align 1
  %v793 = load double, ptr %v785, align 1
  %v794 = load double, ptr %v786, align 1
  %v795 = load double, ptr %v787, align 1
  %v796 = load double, ptr %v788, align 1
  %v797 = load double, ptr %v789, align 1
  %v798 = insertelement <8 x double> poison, double %v790, i32 0
  %v799 = insertelement <8 x double> %v798, double %v791, i32 1
  %v800 = insertelement <8 x double> %v799, double %v792, i32 2
  %v801 = insertelement <8 x double> %v800, double %v793, i32 3
  %v802 = insertelement <8 x double> %v801, double %v794, i32 4
  %v803 = insertelement <8 x double> %v802, double %v795, i32 5
  %v804 = insertelement <8 x double> %v803, double %v796, i32 6
  %v805 = insertelement <8 x double> %v804, double %v797, i32 7
  %v806 = fmul <8 x double> %v165, %v759
  %v807 = fmul <8 x double> %v198, %v782
  %v808 = fadd <8 x double> %v806, %v807
  %v809 = fmul <8 x double> %v165, %v805
  %v810 = fadd <8 x double> %v808, %v809
  %v811 = fmul <8 x double> %v165, %v713
  %v812 = fadd <8 x double> %v810, %v811
  %v813 = fdiv <8 x double> %v812, %v715
  %v814 = getelementptr i8, ptr %v679, i64 %v717
  %v815 = getelementptr i8, ptr %v814, i64 192
  %v816 = getelementptr i8, ptr %v815, i64 192
  %v817 = getelementptr i8, ptr %v815, i64 384
  %v818 = getelementptr i8, ptr %v815, i64 576
  %v819 = getelementptr i8, ptr %v815, i64 768
  %v820 = getelementptr i8, ptr %v815, i64 960
  %v821 = getelementptr i8, ptr %v815, i64 1152
  %v822 = getelementptr i8, ptr %v815, i64 1344
  %v823 = extractelement <8 x double> %v813, i32 0
  store double %v823, ptr %v815, align 1
  %v824 = extractelement <8 x double> %v813, i32 1
  store double %v824, ptr %v816, align 1
  %v825 = extractelement <8 x double> %v813, i32 2
  store double %v825, ptr %v817, align 1
  %v826 = extractelement <8 x double> %v813, i32 3
  store double %v826, ptr %v818, align 1
  %v827 = extractelement <8 x double> %v813, i32 4
  store double %v827, ptr %v819, align 1
  %v828 = extractelement <8 x double> %v813, i32 5
  store double %v828, ptr %v820, align 1
  %v829 = extractelement <8 x double> %v813, i32 6
  store double %v829, ptr %v821, align 1
  %v830 = extractelement <8 x double> %v813, i32 7
  store double %v830, ptr %v822, align 1
  store <8 x double> %v716, ptr %v704
  store <8 x double> %v813, ptr %v705
  %v831 = add nsw i64 %v709, 1
  store i64 %v831, ptr %v706
  br label %b707
b708:
  %v832 = load <8 x double>, ptr %v704
  %v833 = load <8 x double>, ptr %v705
  %v834 = getelementptr i8, ptr %v6, i64 %v653
  %v835 = getelementptr i8, ptr %v834, i64 376
  %v836 = getelementptr i8, ptr %v835, i64 192
  %v837 = getelementptr i8, ptr %v835, i64 384
  %v838 = getelementptr i8, ptr %v835, i64 576
  %v839 = getelementptr i8, ptr %v835, i64 768
  %v840 = getelementptr i8, ptr %v835, i64 960
  %v841 = getelementptr i8, ptr %v835, i64 1152
  %v842 = getelementptr i8, ptr %v835, i64 1344
  %v843 = load double, ptr %v835, align 1
  %v844 = load double, ptr %v836, align 1
  %v845 = load double, ptr %v837, align 1
  %v846 = load double, ptr %v838, align 1
  %v847 = load double, ptr %v839, align 1
  %v848 = load double, ptr %v840, align 1
  %v849 = load double, ptr %v841, align 1
  %v850 = load double, ptr %v842, align 1
  %v851 = insertelement <8 x double> poison, double %v843, i32 0
  %v852 = insertelement <8 x double> %v851, double %v844, i32 1
  %v853 = insertelement <8 x double> %v852, double %v845, i32 2
  %v854 = insertelement <8 x double> %v853, double %v846, i32 3
  %v855 = insertelement <8 x double> %v854, double %v847, i32 4
  %v856 = insertelement <8 x double> %v855, double %v848, i32 5
  %v857 = insertelement <8 x double> %v856, double %v849, i32 6
  %v858 = insertelement <8 x double> %v857, double %v850, i32 7
  store <8 x double> %v858, ptr %v859
  store i64 0, ptr %v860
  br label %b861
b861:
  %v863 = load i64, ptr %v860
  %v864 = icmp sge i64 %v863, 22
  br i1 %v864, label %b862, label %b865
b865:
  %v866 = load <8 x double>, ptr %v859
  %v867 = mul i64 %v863, -8
  %v868 = getelementptr i8, ptr %v654, i64 %v867
  %v869 = getelementptr i8, ptr %v868, i64 368
  %v870 = getelementptr i8, ptr %v869, i64 192
  %v871 = getelementptr i8, ptr %v869, i64 384
  %v872 = getelementptr i8, ptr %v869, i64 576
  %v873 = getelementptr i8, ptr %v869, i64 768
  %v874 = getelementptr i8, ptr %v869, i64 960
  %v875 = getelementptr i8, ptr %v869, i64 1152
  %v876 = getelementptr i8, ptr %v869, i64 1344
  %v877 = load double, ptr %v869, align 1
  %v878 = load double, ptr %v870, align 1
  %v879 = load double, ptr %v871, align 1
  %v880 = load double, ptr %v872, align 1
  %v881 = load double, ptr %v873, align 1
  %v882 = load double, ptr %v874, align 1
  %v883 = load double, ptr %v875, align 1
  %v884 = load double, ptr %v876, align 1
  %v885 = insertelement <8 x double> poison, double %v877, i32 0
  %v886 = insertelement <8 x double> %v885, double %v878, i32 1
  %v887 = insertelement <8 x double> %v886, double %v879, i32 2
  %v888 = insertelement <8 x double> %v887, double %v880, i32 3
  %v889 = insertelement <8 x double> %v888, double %v881, i32 4
  %v890 = insertelement <8 x double> %v889, double %v882, i32 5
  %v891 = insertelement <8 x double> %v890, double %v883, i32 6
  %v892 = insertelement <8 x double> %v891, double %v884, i32 7
  %v893 = getelementptr i8, ptr %v679, i64 %v867
  %v894 = getelementptr i8, ptr %v893, i64 368
  %v895 = getelementptr i8, ptr %v894, i64 192
  %v896 = getelementptr i8, ptr %v894, i64 384
  %v897 = getelementptr i8, ptr %v894, i64 576
  %v898 = getelementptr i8, ptr %v894, i64 768
  %v899 = getelementptr i8, ptr %v894, i64 960
  %v900 = getelementptr i8, ptr %v894, i64 1152
  %v901 = getelementptr i8, ptr %v894, i64 1344
  %v902 = load double, ptr %v894, align 1
  %v903 = load double, ptr %v895, align 1
  %v904 = load double, ptr %v896, align 1
  %v905 = load double, ptr %v897, align 1
  %v906 = load double, ptr %v898, align 1
  %v907 = load double, ptr %v899, align 1
  %v908 = load double, ptr %v900, align 1
  %v909 = load double, ptr %v901, align 1
  %v910 = insertelement <8 x double> poison, double %v902, i32 0
  %v911 = insertelement <8 x double> %v910, double %v903, i32 1
  %v912 = insertelement <8 x double> %v911, double %v904, i32 2
  %v913 = insertelement <8 x double> %v912, double %v905, i32 3
  %v914 = insertelement <8 x double> %v913, double %v906, i32 4
  %v915 = insertelement <8 x double> %v914, double %v907, i32 5
  %v916 = insertelement <8 x double> %v915, double %v908, i32 6
  %v917 = insertelement <8 x double> %v916, double %v909, i32 7
  %v918 = fmul <8 x double> %v892, %v866
  %v919 = fadd <8 x double> %v918, %v917
  %v920 = getelementptr i8, ptr %v834, i64 %v867
  %v921 = getelementptr i8, ptr %v920, i64 368
  %v922 = getelementptr i8, ptr %v921, i64 192
  %v923 = getelementptr i8, ptr %v921, i64 384
  %v924 = getelementptr i8, ptr %v921, i64 576
  %v925 = getelementptr i8, ptr %v921, i64 768
  %v926 = getelementptr i8, ptr %v921, i64 960
  %v927 = getelementptr i8, ptr %v921, i64 1152
  %v928 = getelementptr i8, ptr %v921, i64 1344
  %v929 = extractelement <8 x double> %v919, i32 0
  store double %v929, ptr %v921, align 1
  %v930 = extractelement <8 x double> %v919, i32 1
  store double %v930, ptr %v922, align 1
  %v931 = extractelement <8 x double> %v919, i32 2
  store double %v931, ptr %v923, align 1
  %v932 = extractelement <8 x double> %v919, i32 3
  store double %v932, ptr %v924, align 1
  %v933 = extractelement <8 x double> %v919, i32 4
  store double %v933, ptr %v925, align 1
  %v934 = extractelement <8 x double> %v919, i32 5
  store double %v934, ptr %v926, align 1
  %v935 = extractelement <8 x double> %v919, i32 6
  store double %v935, ptr %v927, align 1
  %v936 = extractelement <8 x double> %v919, i32 7
  store double %v936, ptr %v928, align 1
  store <8 x double> %v919, ptr %v859
  %v937 = add nsw i64 %v863, 1
  store i64 %v937, ptr %v860
  br label %b861
b862:
  %v938 = load <8 x double>, ptr %v859
  br label %b647
b939:
  br label %b652
b652:
  %v940 = insertelement <1 x i64> poison, i64 %v648, i32 0
  %v941 = shufflevector <1 x i64> %v940, <1 x i64> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v942 = add <8 x i64> %v941, <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7>
  %v943 = call <8 x i64> @llvm.smin.v8i64(<8 x i64> splat (i64 21), <8 x i64> %v942)
  %v944 = mul <8 x i64> %v943, splat (i64 24)
  %v945 = extractelement <8 x i64> %v944, i32 0
  %v946 = mul i64 %v945, 8
  %v947 = getelementptr i8, ptr %v296, i64 %v946
  %v948 = extractelement <8 x i64> %v944, i32 1
  %v949 = mul i64 %v948, 8
  %v950 = getelementptr i8, ptr %v296, i64 %v949
  %v951 = extractelement <8 x i64> %v944, i32 2
  %v952 = mul i64 %v951, 8
  %v953 = getelementptr i8, ptr %v296, i64 %v952
  %v954 = extractelement <8 x i64> %v944, i32 3
  %v955 = mul i64 %v954, 8
  %v956 = getelementptr i8, ptr %v296, i64 %v955
  %v957 = extractelement <8 x i64> %v944, i32 4
  %v958 = mul i64 %v957, 8
  %v959 = getelementptr i8, ptr %v296, i64 %v958
  %v960 = extractelement <8 x i64> %v944, i32 5
  %v961 = mul i64 %v960, 8
  %v962 = getelementptr i8, ptr %v296, i64 %v961
  %v963 = extractelement <8 x i64> %v944, i32 6
  %v964 = mul i64 %v963, 8
  %v965 = getelementptr i8, ptr %v296, i64 %v964
  %v966 = extractelement <8 x i64> %v944, i32 7
  %v967 = mul i64 %v966, 8
  %v968 = getelementptr i8, ptr %v296, i64 %v967
  %v969 = load double, ptr %v947, align 1
  %v970 = load double, ptr %v950, align 1
  %v971 = load double, ptr %v953, align 1
  %v972 = load double, ptr %v956, align 1
  %v973 = load double, ptr %v959, align 1
  %v974 = load double, ptr %v962, align 1
  %v975 = load double, ptr %v965, align 1
  %v976 = load double, ptr %v968, align 1
  %v977 = insertelement <8 x double> poison, double %v969, i32 0
  %v978 = insertelement <8 x double> %v977, double %v970, i32 1
  %v979 = insertelement <8 x double> %v978, double %v971, i32 2
  %v980 = insertelement <8 x double> %v979, double %v972, i32 3
  %v981 = insertelement <8 x double> %v980, double %v973, i32 4
  %v982 = insertelement <8 x double> %v981, double %v974, i32 5
  %v983 = insertelement <8 x double> %v982, double %v975, i32 6
  %v984 = insertelement <8 x double> %v983, double %v976, i32 7
  %v985 = getelementptr i8, ptr %v342, i64 %v946
  %v986 = getelementptr i8, ptr %v342, i64 %v949
  %v987 = getelementptr i8, ptr %v342, i64 %v952
  %v988 = getelementptr i8, ptr %v342, i64 %v955
  %v989 = getelementptr i8, ptr %v342, i64 %v958
  %v990 = getelementptr i8, ptr %v342, i64 %v961
  %v991 = getelementptr i8, ptr %v342, i64 %v964
  %v992 = getelementptr i8, ptr %v342, i64 %v967
  %v993 = load double, ptr %v985, align 1
  %v994 = load double, ptr %v986, align 1
  %v995 = load double, ptr %v987, align 1
  %v996 = load double, ptr %v988, align 1
  %v997 = load double, ptr %v989, align 1
  %v998 = load double, ptr %v990, align 1
  %v999 = load double, ptr %v991, align 1
  %v1000 = load double, ptr %v992, align 1
  %v1001 = insertelement <8 x double> poison, double %v993, i32 0
  %v1002 = insertelement <8 x double> %v1001, double %v994, i32 1
  %v1003 = insertelement <8 x double> %v1002, double %v995, i32 2
  %v1004 = insertelement <8 x double> %v1003, double %v996, i32 3
  %v1005 = insertelement <8 x double> %v1004, double %v997, i32 4
  %v1006 = insertelement <8 x double> %v1005, double %v998, i32 5
  %v1007 = insertelement <8 x double> %v1006, double %v999, i32 6
  %v1008 = insertelement <8 x double> %v1007, double %v1000, i32 7
  store <8 x double> %v984, ptr %v1009
  store <8 x double> %v1008, ptr %v1010
  store i64 1, ptr %v1011
  br label %b1012
b1012:
  %v1014 = load i64, ptr %v1011
  %v1015 = icmp sge i64 %v1014, 23
  br i1 %v1015, label %b1013, label %b1016
b1016:
  %v1017 = load <8 x double>, ptr %v1009
  %v1018 = load <8 x double>, ptr %v1010
  %v1019 = fmul <8 x double> %v165, %v1017
  %v1020 = fsub <8 x double> %v163, %v1019
  %v1021 = fdiv <8 x double> %v165, %v1020
  %v1022 = mul i64 %v1014, 8
  %v1023 = getelementptr i8, ptr %v55, i64 %v1022
  %v1024 = getelementptr i8, ptr %v1023, i64 192
  %v1025 = getelementptr i8, ptr %v1024, i64 %v946
  %v1026 = getelementptr i8, ptr %v1024, i64 %v949
  %v1027 = getelementptr i8, ptr %v1024, i64 %v952
  %v1028 = getelementptr i8, ptr %v1024, i64 %v955
  %v1029 = getelementptr i8, ptr %v1024, i64 %v958
  %v1030 = getelementptr i8, ptr %v1024, i64 %v961
  %v1031 = getelementptr i8, ptr %v1024, i64 %v964
  %v1032 = getelementptr i8, ptr %v1024, i64 %v967
  %v1033 = extractelement <8 x double> %v1021, i32 0
  store double %v1033, ptr %v1025, align 1
  %v1034 = extractelement <8 x double> %v1021, i32 1
  store double %v1034, ptr %v1026, align 1
  %v1035 = extractelement <8 x double> %v1021, i32 2
  store double %v1035, ptr %v1027, align 1
  %v1036 = extractelement <8 x double> %v1021, i32 3
  store double %v1036, ptr %v1028, align 1
  %v1037 = extractelement <8 x double> %v1021, i32 4
  store double %v1037, ptr %v1029, align 1
  %v1038 = extractelement <8 x double> %v1021, i32 5
  store double %v1038, ptr %v1030, align 1
  %v1039 = extractelement <8 x double> %v1021, i32 6
  store double %v1039, ptr %v1031, align 1
  %v1040 = extractelement <8 x double> %v1021, i32 7
  store double %v1040, ptr %v1032, align 1
  %v1041 = getelementptr i8, ptr %v45, i64 %v1022
  %v1042 = getelementptr i8, ptr %v1041, i64 %v946
  %v1043 = getelementptr i8, ptr %v1041, i64 %v949
  %v1044 = getelementptr i8, ptr %v1041, i64 %v952
  %v1045 = getelementptr i8, ptr %v1041, i64 %v955
  %v1046 = getelementptr i8, ptr %v1041, i64 %v958
  %v1047 = getelementptr i8, ptr %v1041, i64 %v961
  %v1048 = getelementptr i8, ptr %v1041, i64 %v964
  %v1049 = getelementptr i8, ptr %v1041, i64 %v967
  %v1050 = load double, ptr %v1042, align 1
  %v1051 = load double, ptr %v1043, align 1
  %v1052 = load double, ptr %v1044, align 1
  %v1053 = load double, ptr %v1045, align 1
  %v1054 = load double, ptr %v1046, align 1
  %v1055 = load double, ptr %v1047, align 1
  %v1056 = load double, ptr %v1048, align 1
  %v1057 = load double, ptr %v1049, align 1
  %v1058 = insertelement <8 x double> poison, double %v1050, i32 0
  %v1059 = insertelement <8 x double> %v1058, double %v1051, i32 1
  %v1060 = insertelement <8 x double> %v1059, double %v1052, i32 2
  %v1061 = insertelement <8 x double> %v1060, double %v1053, i32 3
  %v1062 = insertelement <8 x double> %v1061, double %v1054, i32 4
  %v1063 = insertelement <8 x double> %v1062, double %v1055, i32 5
  %v1064 = insertelement <8 x double> %v1063, double %v1056, i32 6
  %v1065 = insertelement <8 x double> %v1064, double %v1057, i32 7
  %v1066 = getelementptr i8, ptr %v1041, i64 192
  %v1067 = getelementptr i8, ptr %v1066, i64 %v946
  %v1068 = getelementptr i8, ptr %v1066, i64 %v949
  %v1069 = getelementptr i8, ptr %v1066, i64 %v952
  %v1070 = getelementptr i8, ptr %v1066, i64 %v955
  %v1071 = getelementptr i8, ptr %v1066, i64 %v958
  %v1072 = getelementptr i8, ptr %v1066, i64 %v961
  %v1073 = getelementptr i8, ptr %v1066, i64 %v964
  %v1074 = getelementptr i8, ptr %v1066, i64 %v967
  %v1075 = load double, ptr %v1067, align 1
  %v1076 = load double, ptr %v1068, align 1
  %v1077 = load double, ptr %v1069, align 1
  %v1078 = load double, ptr %v1070, align 1
  %v1079 = load double, ptr %v1071, align 1
  %v1080 = load double, ptr %v1072, align 1
  %v1081 = load double, ptr %v1073, align 1
  %v1082 = load double, ptr %v1074, align 1
  %v1083 = insertelement <8 x double> poison, double %v1075, i32 0
  %v1084 = insertelement <8 x double> %v1083, double %v1076, i32 1
  %v1085 = insertelement <8 x double> %v1084, double %v1077, i32 2
  %v1086 = insertelement <8 x double> %v1085, double %v1078, i32 3
  %v1087 = insertelement <8 x double> %v1086, double %v1079, i32 4
  %v1088 = insertelement <8 x double> %v1087, double %v1080, i32 5
  %v1089 = insertelement <8 x double> %v1088, double %v1081, i32 6
  %v1090 = insertelement <8 x double> %v1089, double %v1082, i32 7
  %v1091 = getelementptr i8, ptr %v1041, i64 384
  %v1092 = getelementptr i8, ptr %v1091, i64 %v946
  %v1093 = getelementptr i8, ptr %v1091, i64 %v949
  %v1094 = getelementptr i8, ptr %v1091, i64 %v952
  %v1095 = getelementptr i8, ptr %v1091, i64 %v955
  %v1096 = getelementptr i8, ptr %v1091, i64 %v958
  %v1097 = getelementptr i8, ptr %v1091, i64 %v961
  %v1098 = getelementptr i8, ptr %v1091, i64 %v964
  %v1099 = getelementptr i8, ptr %v1091, i64 %v967
  %v1100 = load double, ptr %v1092, align 1
  %v1101 = load double, ptr %v1093, align 1
  %v1102 = load double, ptr %v1094, align 1
  %v1103 = load double, ptr %v1095, align 1
  %v1104 = load double, ptr %v1096, align 1
  %v1105 = load double, ptr %v1097, align 1
  %v1106 = load double, ptr %v1098, align 1
  %v1107 = load double, ptr %v1099, align 1
  %v1108 = insertelement <8 x double> poison, double %v1100, i32 0
  %v1109 = insertelement <8 x double> %v1108, double %v1101, i32 1
  %v1110 = insertelement <8 x double> %v1109, double %v1102, i32 2
  %v1111 = insertelement <8 x double> %v1110, double %v1103, i32 3
  %v1112 = insertelement <8 x double> %v1111, double %v1104, i32 4
  %v1113 = insertelement <8 x double> %v1112, double %v1105, i32 5
  %v1114 = insertelement <8 x double> %v1113, double %v1106, i32 6
  %v1115 = insertelement <8 x double> %v1114, double %v1107, i32 7
  %v1116 = fmul <8 x double> %v165, %v1065
  %v1117 = fmul <8 x double> %v198, %v1090
  %v1118 = fadd <8 x double> %v1116, %v1117
  %v1119 = fmul <8 x double> %v165, %v1115
  %v1120 = fadd <8 x double> %v1118, %v1119
  %v1121 = fmul <8 x double> %v165, %v1018
  %v1122 = fadd <8 x double> %v1120, %v1121
  %v1123 = fdiv <8 x double> %v1122, %v1020
  %v1124 = getelementptr i8, ptr %v65, i64 %v1022
  %v1125 = getelementptr i8, ptr %v1124, i64 192
  %v1126 = getelementptr i8, ptr %v1125, i64 %v946
  %v1127 = getelementptr i8, ptr %v1125, i64 %v949
  %v1128 = getelementptr i8, ptr %v1125, i64 %v952
  %v1129 = getelementptr i8, ptr %v1125, i64 %v955
  %v1130 = getelementptr i8, ptr %v1125, i64 %v958
  %v1131 = getelementptr i8, ptr %v1125, i64 %v961
  %v1132 = getelementptr i8, ptr %v1125, i64 %v964
  %v1133 = getelementptr i8, ptr %v1125, i64 %v967
  %v1134 = extractelement <8 x double> %v1123, i32 0
  store double %v1134, ptr %v1126, align 1
  %v1135 = extractelement <8 x double> %v1123, i32 1
  store double %v1135, ptr %v1127, align 1
  %v1136 = extractelement <8 x double> %v1123, i32 2
  store double %v1136, ptr %v1128, align 1
  %v1137 = extractelement <8 x double> %v1123, i32 3
  store double %v1137, ptr %v1129, align 1
  %v1138 = extractelement <8 x double> %v1123, i32 4
  store double %v1138, ptr %v1130, align 1
  %v1139 = extractelement <8 x double> %v1123, i32 5
  store double %v1139, ptr %v1131, align 1
  %v1140 = extractelement <8 x double> %v1123, i32 6
  store double %v1140, ptr %v1132, align 1
  %v1141 = extractelement <8 x double> %v1123, i32 7
  store double %v1141, ptr %v1133, align 1
  store <8 x double> %v1021, ptr %v1009
  store <8 x double> %v1123, ptr %v1010
  %v1142 = add nsw i64 %v1014, 1
  store i64 %v1142, ptr %v1011
  br label %b1012
b1013:
  %v1143 = load <8 x double>, ptr %v1009
  %v1144 = load <8 x double>, ptr %v1010
  %v1146 = getelementptr i8, ptr %v1145, i64 %v946
  %v1147 = getelementptr i8, ptr %v1145, i64 %v949
  %v1148 = getelementptr i8, ptr %v1145, i64 %v952
  %v1149 = getelementptr i8, ptr %v1145, i64 %v955
  %v1150 = getelementptr i8, ptr %v1145, i64 %v958
  %v1151 = getelementptr i8, ptr %v1145, i64 %v961
  %v1152 = getelementptr i8, ptr %v1145, i64 %v964
  %v1153 = getelementptr i8, ptr %v1145, i64 %v967
  %v1154 = load double, ptr %v1146, align 1
  %v1155 = load double, ptr %v1147, align 1
  %v1156 = load double, ptr %v1148, align 1
  %v1157 = load double, ptr %v1149, align 1
  %v1158 = load double, ptr %v1150, align 1
  %v1159 = load double, ptr %v1151, align 1
  %v1160 = load double, ptr %v1152, align 1
  %v1161 = load double, ptr %v1153, align 1
  %v1162 = insertelement <8 x double> poison, double %v1154, i32 0
  %v1163 = insertelement <8 x double> %v1162, double %v1155, i32 1
  %v1164 = insertelement <8 x double> %v1163, double %v1156, i32 2
  %v1165 = insertelement <8 x double> %v1164, double %v1157, i32 3
  %v1166 = insertelement <8 x double> %v1165, double %v1158, i32 4
  %v1167 = insertelement <8 x double> %v1166, double %v1159, i32 5
  %v1168 = insertelement <8 x double> %v1167, double %v1160, i32 6
  %v1169 = insertelement <8 x double> %v1168, double %v1161, i32 7
  store <8 x double> %v1169, ptr %v1170
  store i64 0, ptr %v1171
  br label %b1172
b1172:
  %v1174 = load i64, ptr %v1171
  %v1175 = icmp sge i64 %v1174, 22
  br i1 %v1175, label %b1173, label %b1176
b1176:
  %v1177 = load <8 x double>, ptr %v1170
  %v1178 = mul i64 %v1174, -8
  %v1179 = getelementptr i8, ptr %v55, i64 %v1178
  %v1180 = getelementptr i8, ptr %v1179, i64 368
  %v1181 = getelementptr i8, ptr %v1180, i64 %v946
  %v1182 = getelementptr i8, ptr %v1180, i64 %v949
  %v1183 = getelementptr i8, ptr %v1180, i64 %v952
  %v1184 = getelementptr i8, ptr %v1180, i64 %v955
  %v1185 = getelementptr i8, ptr %v1180, i64 %v958
  %v1186 = getelementptr i8, ptr %v1180, i64 %v961
  %v1187 = getelementptr i8, ptr %v1180, i64 %v964
  %v1188 = getelementptr i8, ptr %v1180, i64 %v967
  %v1189 = load double, ptr %v1181, align 1
  %v1190 = load double, ptr %v1182, align 1
  %v1191 = load double, ptr %v1183, align 1
  %v1192 = load double, ptr %v1184, align 1
  %v1193 = load double, ptr %v1185, align 1
  %v1194 = load double, ptr %v1186, align 1
  %v1195 = load double, ptr %v1187, align 1
  %v1196 = load double, ptr %v1188, align 1
  %v1197 = insertelement <8 x double> poison, double %v1189, i32 0
  %v1198 = insertelement <8 x double> %v1197, double %v1190, i32 1
  %v1199 = insertelement <8 x double> %v1198, double %v1191, i32 2
  %v1200 = insertelement <8 x double> %v1199, double %v1192, i32 3
  %v1201 = insertelement <8 x double> %v1200, double %v1193, i32 4
  %v1202 = insertelement <8 x double> %v1201, double %v1194, i32 5
  %v1203 = insertelement <8 x double> %v1202, double %v1195, i32 6
  %v1204 = insertelement <8 x double> %v1203, double %v1196, i32 7
  %v1205 = getelementptr i8, ptr %v65, i64 %v1178
  %v1206 = getelementptr i8, ptr %v1205, i64 368
  %v1207 = getelementptr i8, ptr %v1206, i64 %v946
  %v1208 = getelementptr i8, ptr %v1206, i64 %v949
  %v1209 = getelementptr i8, ptr %v1206, i64 %v952
  %v1210 = getelementptr i8, ptr %v1206, i64 %v955
  %v1211 = getelementptr i8, ptr %v1206, i64 %v958
  %v1212 = getelementptr i8, ptr %v1206, i64 %v961
  %v1213 = getelementptr i8, ptr %v1206, i64 %v964
  %v1214 = getelementptr i8, ptr %v1206, i64 %v967
  %v1215 = load double, ptr %v1207, align 1
  %v1216 = load double, ptr %v1208, align 1
  %v1217 = load double, ptr %v1209, align 1
  %v1218 = load double, ptr %v1210, align 1
  %v1219 = load double, ptr %v1211, align 1
  %v1220 = load double, ptr %v1212, align 1
  %v1221 = load double, ptr %v1213, align 1
  %v1222 = load double, ptr %v1214, align 1
  %v1223 = insertelement <8 x double> poison, double %v1215, i32 0
  %v1224 = insertelement <8 x double> %v1223, double %v1216, i32 1
  %v1225 = insertelement <8 x double> %v1224, double %v1217, i32 2
  %v1226 = insertelement <8 x double> %v1225, double %v1218, i32 3
  %v1227 = insertelement <8 x double> %v1226, double %v1219, i32 4
  %v1228 = insertelement <8 x double> %v1227, double %v1220, i32 5
  %v1229 = insertelement <8 x double> %v1228, double %v1221, i32 6
  %v1230 = insertelement <8 x double> %v1229, double %v1222, i32 7
  %v1231 = fmul <8 x double> %v1204, %v1177
  %v1232 = fadd <8 x double> %v1231, %v1230
  %v1233 = getelementptr i8, ptr %v6, i64 %v1178
  %v1234 = getelementptr i8, ptr %v1233, i64 368
  %v1235 = getelementptr i8, ptr %v1234, i64 %v946
  %v1236 = getelementptr i8, ptr %v1234, i64 %v949
  %v1237 = getelementptr i8, ptr %v1234, i64 %v952
  %v1238 = getelementptr i8, ptr %v1234, i64 %v955
  %v1239 = getelementptr i8, ptr %v1234, i64 %v958
  %v1240 = getelementptr i8, ptr %v1234, i64 %v961
  %v1241 = getelementptr i8, ptr %v1234, i64 %v964
  %v1242 = getelementptr i8, ptr %v1234, i64 %v967
  %v1243 = extractelement <8 x double> %v1232, i32 0
  store double %v1243, ptr %v1235, align 1
  %v1244 = extractelement <8 x double> %v1232, i32 1
  store double %v1244, ptr %v1236, align 1
  %v1245 = extractelement <8 x double> %v1232, i32 2
  store double %v1245, ptr %v1237, align 1
  %v1246 = extractelement <8 x double> %v1232, i32 3
  store double %v1246, ptr %v1238, align 1
  %v1247 = extractelement <8 x double> %v1232, i32 4
  store double %v1247, ptr %v1239, align 1
  %v1248 = extractelement <8 x double> %v1232, i32 5
  store double %v1248, ptr %v1240, align 1
  %v1249 = extractelement <8 x double> %v1232, i32 6
  store double %v1249, ptr %v1241, align 1
  %v1250 = extractelement <8 x double> %v1232, i32 7
  store double %v1250, ptr %v1242, align 1
  store <8 x double> %v1232, ptr %v1170
  %v1251 = add nsw i64 %v1174, 1
  store i64 %v1251, ptr %v1171
  br label %b1172
b1173:
  %v1252 = load <8 x double>, ptr %v1170
  br label %b647
b647:
  %v1253 = add nsw i64 %v644, 1
  store i64 %v1253, ptr %v641
  br label %b642
b643:
  store i64 0, ptr %v0
  br label %b2
b1254:
  br label %b2
b2:
  %v1255 = load i64, ptr %v0
  ret i64 %v1255
b1256:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
