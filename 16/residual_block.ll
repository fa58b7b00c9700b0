declare <8 x double> @llvm.fma.v8f64(<8 x double>, <8 x double>, <8 x double>)
declare <8 x double> @llvm.sqrt.v8f64(<8 x double>)
declare i64 @thalweg_poll(i64)
declare i64 @thalweg_fork(i64, i64, i64, i64, i64, i64)
declare <16 x double> @llvm.fma.v16f64(<16 x double>, <16 x double>, <16 x double>)
declare <32 x double> @llvm.fma.v32f64(<32 x double>, <32 x double>, <32 x double>)
declare <32 x double> @llvm.sqrt.v32f64(<32 x double>)
declare {i64, i1} @llvm.umul.with.overflow.i64(i64, i64)
@thalweg_memory = external global i64
declare i64 @thalweg_acquire(i64, ptr, i64, ptr)
declare i1 @thalweg_claim(i64, i64)
declare void @thalweg_retain(i64)
declare void @thalweg_release(i64)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v194 = alloca i1
  %v200 = alloca [2048 x i8], align 64
  %v201 = alloca i64
  %v207 = alloca i64
  %v213 = alloca <8 x double>
  %v214 = alloca <8 x double>
  %v215 = alloca <8 x double>
  %v216 = alloca <8 x double>
  %v217 = alloca <8 x double>
  %v218 = alloca <8 x double>
  %v219 = alloca <8 x double>
  %v220 = alloca <8 x double>
  %v221 = alloca <8 x double>
  %v222 = alloca <8 x double>
  %v223 = alloca <8 x double>
  %v224 = alloca <8 x double>
  %v225 = alloca <8 x double>
  %v226 = alloca <8 x double>
  %v227 = alloca <8 x double>
  %v228 = alloca <8 x double>
  %v229 = alloca i64
  %v376 = alloca [64 x i8], align 64
  %v377 = alloca [64 x i8], align 64
  %v378 = alloca i64
  %v384 = alloca <8 x double>
  %v385 = alloca i64
  %v409 = alloca <8 x double>
  %v410 = alloca i64
  %v436 = alloca [2048 x i8], align 64
  %v448 = alloca [10 x i64], align 64
  %v467 = alloca [64 x i8], align 64
  %v468 = alloca [64 x i8], align 64
  %v469 = alloca i64
  %v475 = alloca <8 x double>
  %v476 = alloca i64
  %v500 = alloca <8 x double>
  %v501 = alloca i64
  %v527 = alloca [8192 x i8], align 64
  %v528 = alloca i64
  %v534 = alloca i64
  %v540 = alloca [64 x i8], align 64
  %v541 = alloca [64 x i8], align 64
  %v542 = alloca [64 x i8], align 64
  %v543 = alloca [64 x i8], align 64
  %v544 = alloca i64
  %v648 = alloca i64
  %v778 = alloca [256 x i8], align 64
  %v779 = alloca [256 x i8], align 64
  %v780 = alloca i64
  %v786 = alloca <32 x double>
  %v787 = alloca i64
  %v811 = alloca <32 x double>
  %v812 = alloca i64
  %v865 = alloca i64
  store i64 0, ptr %v865
  %v877 = alloca i64
  %v883 = alloca i64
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
  %v44 = getelementptr i8, ptr %v42, i64 8
  %v45 = load i64, ptr %v44
  %v46 = getelementptr i8, ptr %v42, i64 16
  %v47 = load i64, ptr %v46
  %v48 = inttoptr i64 %v41 to ptr
  %v49 = getelementptr i8, ptr %v48, i64 16
  %v50 = load i64, ptr %v49
  %v51 = getelementptr i8, ptr %v42, i64 24
  %v52 = load i64, ptr %v51
  %v53 = getelementptr i8, ptr %v48, i64 24
  %v54 = load i64, ptr %v53
  %v55 = getelementptr i8, ptr %v3, i64 152
  %v56 = load i64, ptr %v55
  %v57 = inttoptr i64 %v56 to ptr
  %v58 = getelementptr i8, ptr %v3, i64 144
  %v59 = load i64, ptr %v58
  %v60 = add i64 %a0, 144
  %v61 = inttoptr i64 %v60 to ptr
  %v62 = getelementptr i8, ptr %v61, i64 16
  %v63 = load i64, ptr %v62
  %v64 = getelementptr i8, ptr %v61, i64 24
  %v65 = load i64, ptr %v64
  %v66 = inttoptr i64 %v63 to ptr
  %v67 = load i64, ptr %v66
  %v68 = inttoptr i64 %v65 to ptr
  %v69 = load i64, ptr %v68
  %v70 = getelementptr i8, ptr %v66, i64 8
  %v71 = load i64, ptr %v70
  %v72 = getelementptr i8, ptr %v68, i64 8
  %v73 = load i64, ptr %v72
  %v74 = getelementptr i8, ptr %v66, i64 16
  %v75 = load i64, ptr %v74
  %v76 = getelementptr i8, ptr %v68, i64 16
  %v77 = load i64, ptr %v76
  %v78 = getelementptr i8, ptr %v66, i64 24
  %v79 = load i64, ptr %v78
  %v80 = getelementptr i8, ptr %v68, i64 24
  %v81 = load i64, ptr %v80
  %v82 = getelementptr i8, ptr %v3, i64 184
  %v83 = load i64, ptr %v82
  %v84 = inttoptr i64 %v83 to ptr
  %v85 = getelementptr i8, ptr %v3, i64 176
  %v86 = load i64, ptr %v85
  %v87 = add i64 %a0, 176
  %v88 = inttoptr i64 %v87 to ptr
  %v89 = getelementptr i8, ptr %v88, i64 16
  %v90 = load i64, ptr %v89
  %v91 = getelementptr i8, ptr %v88, i64 24
  %v92 = load i64, ptr %v91
  %v93 = inttoptr i64 %v90 to ptr
  %v94 = load i64, ptr %v93
  %v95 = getelementptr i8, ptr %v93, i64 8
  %v96 = load i64, ptr %v95
  %v97 = getelementptr i8, ptr %v93, i64 16
  %v98 = load i64, ptr %v97
  %v99 = inttoptr i64 %v92 to ptr
  %v100 = getelementptr i8, ptr %v99, i64 16
  %v101 = load i64, ptr %v100
  %v102 = getelementptr i8, ptr %v93, i64 24
  %v103 = load i64, ptr %v102
  %v104 = getelementptr i8, ptr %v99, i64 24
  %v105 = load i64, ptr %v104
  %v106 = icmp eq i64 %v16, 2
  %v107 = and i1 true, %v106
  %v108 = icmp eq i64 %v18, 4096
  %v109 = icmp slt i64 2, 2
  %v110 = or i1 %v108, %v109
  %v111 = icmp eq i64 1024, 0
  %v112 = or i1 %v110, %v111
  %v113 = and i1 %v107, %v112
  %v114 = icmp eq i64 %v20, 4
  %v115 = and i1 %v113, %v114
  %v116 = icmp eq i64 %v22, 1024
  %v117 = icmp slt i64 4, 2
  %v118 = or i1 %v116, %v117
  %v119 = or i1 %v118, %v111
  %v120 = and i1 %v115, %v119
  %v121 = icmp eq i64 %v24, 4
  %v122 = and i1 %v120, %v121
  %v123 = icmp eq i64 %v26, 256
  %v124 = or i1 %v123, %v117
  %v125 = or i1 %v124, %v111
  %v126 = and i1 %v122, %v125
  %v127 = icmp eq i64 %v28, 32
  %v128 = and i1 %v126, %v127
  %v129 = icmp eq i64 %v30, 8
  %v130 = icmp slt i64 32, 2
  %v131 = or i1 %v129, %v130
  %v132 = or i1 %v131, %v111
  %v133 = and i1 %v128, %v132
  %v134 = icmp eq i64 %v43, 1
  %v135 = and i1 %v133, %v134
  %v136 = icmp eq i64 %v45, 1
  %v137 = and i1 %v135, %v136
  %v138 = icmp eq i64 %v47, 32
  %v139 = and i1 %v137, %v138
  %v140 = icmp eq i64 %v50, 64
  %v141 = or i1 %v140, %v130
  %v142 = icmp eq i64 256, 0
  %v143 = or i1 %v141, %v142
  %v144 = and i1 %v139, %v143
  %v145 = icmp eq i64 %v52, 8
  %v146 = and i1 %v144, %v145
  %v147 = icmp eq i64 %v54, 8
  %v148 = icmp slt i64 8, 2
  %v149 = or i1 %v147, %v148
  %v150 = or i1 %v149, %v142
  %v151 = and i1 %v146, %v150
  %v152 = icmp eq i64 %v67, 3
  %v153 = and i1 %v151, %v152
  %v154 = icmp eq i64 %v69, 1536
  %v155 = icmp slt i64 3, 2
  %v156 = or i1 %v154, %v155
  %v157 = icmp eq i64 576, 0
  %v158 = or i1 %v156, %v157
  %v159 = and i1 %v153, %v158
  %v160 = icmp eq i64 %v71, 3
  %v161 = and i1 %v159, %v160
  %v162 = icmp eq i64 %v73, 512
  %v163 = or i1 %v162, %v155
  %v164 = or i1 %v163, %v157
  %v165 = and i1 %v161, %v164
  %v166 = icmp eq i64 %v75, 8
  %v167 = and i1 %v165, %v166
  %v168 = icmp eq i64 %v77, 64
  %v169 = or i1 %v168, %v148
  %v170 = or i1 %v169, %v157
  %v171 = and i1 %v167, %v170
  %v172 = icmp eq i64 %v79, 8
  %v173 = and i1 %v171, %v172
  %v174 = icmp eq i64 %v81, 8
  %v175 = or i1 %v174, %v148
  %v176 = or i1 %v175, %v157
  %v177 = and i1 %v173, %v176
  %v178 = icmp eq i64 %v94, 1
  %v179 = and i1 %v177, %v178
  %v180 = icmp eq i64 %v96, 1
  %v181 = and i1 %v179, %v180
  %v182 = icmp eq i64 %v98, 8
  %v183 = and i1 %v181, %v182
  %v184 = icmp eq i64 %v101, 256
  %v185 = or i1 %v184, %v148
  %v186 = or i1 %v185, %v142
  %v187 = and i1 %v183, %v186
  %v188 = icmp eq i64 %v103, 32
  %v189 = and i1 %v187, %v188
  %v190 = icmp eq i64 %v105, 8
  %v191 = or i1 %v190, %v130
  %v192 = or i1 %v191, %v142
  %v193 = and i1 %v189, %v192
  store i1 %v193, ptr %v194
  %v195 = load i1, ptr %v194
  %v196 = xor i1 %v195, -1
  br i1 %v196, label %b197, label %b198, !prof !0
b197:
  ret i64 -1
b199:
  br label %b198
b198:
  store i64 0, ptr %v201
  br label %b202
b202:
  %v204 = load i64, ptr %v201
  %v205 = icmp sge i64 %v204, 2
  br i1 %v205, label %b203, label %b206
b206:
  store i64 0, ptr %v207
  %v251 = mul i64 %v204, 4096
  %v253 = getelementptr i8, ptr %v6, i64 %v251
  %v356 = mul i64 %v204, 1024
  %v357 = getelementptr i8, ptr %v200, i64 %v356
  br label %b208
b208:
  %v210 = load i64, ptr %v207
  %v211 = icmp sge i64 %v210, 1
  br i1 %v211, label %b209, label %b212
b212:
  store <8 x double> splat (double 0x0000000000000000), ptr %v213
  store <8 x double> splat (double 0x0000000000000000), ptr %v214
  store <8 x double> splat (double 0x0000000000000000), ptr %v215
  store <8 x double> splat (double 0x0000000000000000), ptr %v216
  store <8 x double> splat (double 0x0000000000000000), ptr %v217
  store <8 x double> splat (double 0x0000000000000000), ptr %v218
  store <8 x double> splat (double 0x0000000000000000), ptr %v219
  store <8 x double> splat (double 0x0000000000000000), ptr %v220
  store <8 x double> splat (double 0x0000000000000000), ptr %v221
  store <8 x double> splat (double 0x0000000000000000), ptr %v222
  store <8 x double> splat (double 0x0000000000000000), ptr %v223
  store <8 x double> splat (double 0x0000000000000000), ptr %v224
  store <8 x double> splat (double 0x0000000000000000), ptr %v225
  store <8 x double> splat (double 0x0000000000000000), ptr %v226
  store <8 x double> splat (double 0x0000000000000000), ptr %v227
  store <8 x double> splat (double 0x0000000000000000), ptr %v228
  store i64 0, ptr %v229
  %v256 = mul i64 %v210, 64
  %v258 = getelementptr i8, ptr %v33, i64 %v256
  br label %b230
b230:
  %v232 = load i64, ptr %v229
  %v233 = icmp sge i64 %v232, 32
  br i1 %v233, label %b231, label %b234
b234:
  %v235 = load <8 x double>, ptr %v213
  %v236 = load <8 x double>, ptr %v214
  %v237 = load <8 x double>, ptr %v215
  %v238 = load <8 x double>, ptr %v216
  %v239 = load <8 x double>, ptr %v217
  %v240 = load <8 x double>, ptr %v218
  %v241 = load <8 x double>, ptr %v219
  %v242 = load <8 x double>, ptr %v220
  %v243 = load <8 x double>, ptr %v221
  %v244 = load <8 x double>, ptr %v222
  %v245 = load <8 x double>, ptr %v223
  %v246 = load <8 x double>, ptr %v224
  %v247 = load <8 x double>, ptr %v225
  %v248 = load <8 x double>, ptr %v226
  %v249 = load <8 x double>, ptr %v227
  %v250 = load <8 x double>, ptr %v228
  %v252 = mul i64 %v232, 8
  %v254 = getelementptr i8, ptr %v253, i64 %v252
  %v255 = load double, ptr %v254, align 1
  %v257 = mul i64 %v232, 64
  %v259 = getelementptr i8, ptr %v258, i64 %v257
  %v260 = load <8 x double>, ptr %v259, align 1
  %v261 = getelementptr i8, ptr %v254, i64 256
  %v262 = load double, ptr %v261, align 1
  %v263 = getelementptr i8, ptr %v254, i64 512
  %v264 = load double, ptr %v263, align 1
  %v265 = getelementptr i8, ptr %v254, i64 768
  %v266 = load double, ptr %v265, align 1
  %v267 = getelementptr i8, ptr %v254, i64 1024
  %v268 = load double, ptr %v267, align 1
  %v269 = getelementptr i8, ptr %v254, i64 1280
  %v270 = load double, ptr %v269, align 1
  %v271 = getelementptr i8, ptr %v254, i64 1536
  %v272 = load double, ptr %v271, align 1
  %v273 = getelementptr i8, ptr %v254, i64 1792
  %v274 = load double, ptr %v273, align 1
  %v275 = getelementptr i8, ptr %v254, i64 2048
  %v276 = load double, ptr %v275, align 1
  %v277 = getelementptr i8, ptr %v254, i64 2304
  %v278 = load double, ptr %v277, align 1
  %v279 = getelementptr i8, ptr %v254, i64 2560
  %v280 = load double, ptr %v279, align 1
  %v281 = getelementptr i8, ptr %v254, i64 2816
  %v282 = load double, ptr %v281, align 1
  %v283 = getelementptr i8, ptr %v254, i64 3072
  %v284 = load double, ptr %v283, align 1
  %v285 = getelementptr i8, ptr %v254, i64 3328
  %v286 = load double, ptr %v285, align 1
  %v287 = getelementptr i8, ptr %v254, i64 3584
  %v288 = load double, ptr %v287, align 1
  %v289 = getelementptr i8, ptr %v254, i64 3840
  %v290 = load double, ptr %v289, align 1
  %v291 = insertelement <1 x double> poison, double %v255, i32 0
  %v292 = shufflevector <1 x double> %v291, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v293 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v292, <8 x double> %v260, <8 x double> %v235)
  store <8 x double> %v293, ptr %v213
  %v294 = insertelement <1 x double> poison, double %v262, i32 0
  %v295 = shufflevector <1 x double> %v294, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v296 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v295, <8 x double> %v260, <8 x double> %v236)
  store <8 x double> %v296, ptr %v214
  %v297 = insertelement <1 x double> poison, double %v264, i32 0
  %v298 = shufflevector <1 x double> %v297, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v299 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v298, <8 x double> %v260, <8 x double> %v237)
  store <8 x double> %v299, ptr %v215
  %v300 = insertelement <1 x double> poison, double %v266, i32 0
  %v301 = shufflevector <1 x double> %v300, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v302 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v301, <8 x double> %v260, <8 x double> %v238)
  store <8 x double> %v302, ptr %v216
  %v303 = insertelement <1 x double> poison, double %v268, i32 0
  %v304 = shufflevector <1 x double> %v303, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v305 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v304, <8 x double> %v260, <8 x double> %v239)
  store <8 x double> %v305, ptr %v217
  %v306 = insertelement <1 x double> poison, double %v270, i32 0
  %v307 = shufflevector <1 x double> %v306, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v308 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v307, <8 x double> %v260, <8 x double> %v240)
  store <8 x double> %v308, ptr %v218
  %v309 = insertelement <1 x double> poison, double %v272, i32 0
  %v310 = shufflevector <1 x double> %v309, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v311 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v310, <8 x double> %v260, <8 x double> %v241)
  store <8 x double> %v311, ptr %v219
  %v312 = insertelement <1 x double> poison, double %v274, i32 0
  %v313 = shufflevector <1 x double> %v312, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v314 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v313, <8 x double> %v260, <8 x double> %v242)
  store <8 x double> %v314, ptr %v220
  %v315 = insertelement <1 x double> poison, double %v276, i32 0
  %v316 = shufflevector <1 x double> %v315, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v317 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v316, <8 x double> %v260, <8 x double> %v243)
  store <8 x double> %v317, ptr %v221
  %v318 = insertelement <1 x double> poison, double %v278, i32 0
  %v319 = shufflevector <1 x double> %v318, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v320 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v319, <8 x double> %v260, <8 x double> %v244)
  store <8 x double> %v320, ptr %v222
  %v321 = insertelement <1 x double> poison, double %v280, i32 0
  %v322 = shufflevector <1 x double> %v321, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v323 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v322, <8 x double> %v260, <8 x double> %v245)
  store <8 x double> %v323, ptr %v223
  %v324 = insertelement <1 x double> poison, double %v282, i32 0
  %v325 = shufflevector <1 x double> %v324, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v326 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v325, <8 x double> %v260, <8 x double> %v246)
  store <8 x double> %v326, ptr %v224
  %v327 = insertelement <1 x double> poison, double %v284, i32 0
  %v328 = shufflevector <1 x double> %v327, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v329 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v328, <8 x double> %v260, <8 x double> %v247)
  store <8 x double> %v329, ptr %v225
  %v330 = insertelement <1 x double> poison, double %v286, i32 0
  %v331 = shufflevector <1 x double> %v330, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v332 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v331, <8 x double> %v260, <8 x double> %v248)
  store <8 x double> %v332, ptr %v226
  %v333 = insertelement <1 x double> poison, double %v288, i32 0
  %v334 = shufflevector <1 x double> %v333, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v335 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v334, <8 x double> %v260, <8 x double> %v249)
  store <8 x double> %v335, ptr %v227
  %v336 = insertelement <1 x double> poison, double %v290, i32 0
  %v337 = shufflevector <1 x double> %v336, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v338 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v337, <8 x double> %v260, <8 x double> %v250)
  store <8 x double> %v338, ptr %v228
  %v339 = add nsw i64 %v232, 1
  store i64 %v339, ptr %v229
  br label %b230
b231:
  %v340 = load <8 x double>, ptr %v213
  %v341 = load <8 x double>, ptr %v214
  %v342 = load <8 x double>, ptr %v215
  %v343 = load <8 x double>, ptr %v216
  %v344 = load <8 x double>, ptr %v217
  %v345 = load <8 x double>, ptr %v218
  %v346 = load <8 x double>, ptr %v219
  %v347 = load <8 x double>, ptr %v220
  %v348 = load <8 x double>, ptr %v221
  %v349 = load <8 x double>, ptr %v222
  %v350 = load <8 x double>, ptr %v223
  %v351 = load <8 x double>, ptr %v224
  %v352 = load <8 x double>, ptr %v225
  %v353 = load <8 x double>, ptr %v226
  %v354 = load <8 x double>, ptr %v227
  %v355 = load <8 x double>, ptr %v228
  %v358 = getelementptr i8, ptr %v357, i64 %v256
  store <8 x double> %v340, ptr %v358, align 1
  %v359 = getelementptr i8, ptr %v358, i64 64
  store <8 x double> %v341, ptr %v359, align 1
  %v360 = getelementptr i8, ptr %v358, i64 128
  store <8 x double> %v342, ptr %v360, align 1
  %v361 = getelementptr i8, ptr %v358, i64 192
  store <8 x double> %v343, ptr %v361, align 1
  %v362 = getelementptr i8, ptr %v358, i64 256
  store <8 x double> %v344, ptr %v362, align 1
  %v363 = getelementptr i8, ptr %v358, i64 320
  store <8 x double> %v345, ptr %v363, align 1
  %v364 = getelementptr i8, ptr %v358, i64 384
  store <8 x double> %v346, ptr %v364, align 1
  %v365 = getelementptr i8, ptr %v358, i64 448
  store <8 x double> %v347, ptr %v365, align 1
  %v366 = getelementptr i8, ptr %v358, i64 512
  store <8 x double> %v348, ptr %v366, align 1
  %v367 = getelementptr i8, ptr %v358, i64 576
  store <8 x double> %v349, ptr %v367, align 1
  %v368 = getelementptr i8, ptr %v358, i64 640
  store <8 x double> %v350, ptr %v368, align 1
  %v369 = getelementptr i8, ptr %v358, i64 704
  store <8 x double> %v351, ptr %v369, align 1
  %v370 = getelementptr i8, ptr %v358, i64 768
  store <8 x double> %v352, ptr %v370, align 1
  %v371 = getelementptr i8, ptr %v358, i64 832
  store <8 x double> %v353, ptr %v371, align 1
  %v372 = getelementptr i8, ptr %v358, i64 896
  store <8 x double> %v354, ptr %v372, align 1
  %v373 = getelementptr i8, ptr %v358, i64 960
  store <8 x double> %v355, ptr %v373, align 1
  %v374 = add nsw i64 %v210, 1
  store i64 %v374, ptr %v207
  br label %b208
b209:
  %v375 = add nsw i64 %v204, 1
  store i64 %v375, ptr %v201
  br label %b202
b203:
  store i64 0, ptr %v378
  br label %b379
b379:
  %v381 = load i64, ptr %v378
  %v382 = icmp sge i64 %v381, 1
  br i1 %v382, label %b380, label %b383
b383:
  store <8 x double> splat (double 0x0000000000000000), ptr %v384
  store i64 0, ptr %v385
  %v392 = mul i64 %v381, 64
  %v399 = getelementptr i8, ptr %v200, i64 %v392
  br label %b386
b386:
  %v388 = load i64, ptr %v385
  %v389 = icmp sge i64 %v388, 32
  br i1 %v389, label %b387, label %b390
b390:
  %v391 = load <8 x double>, ptr %v384
  %v393 = mul i64 %v388, 64
  %v394 = ashr i64 %v388, 4
  %v395 = mul i64 %v394, 1024
  %v396 = ashr i64 %v388, 2
  %v397 = ashr i64 %v396, 2
  %v398 = mul i64 %v397, -1024
  %v400 = getelementptr i8, ptr %v399, i64 %v393
  %v401 = getelementptr i8, ptr %v400, i64 %v395
  %v402 = getelementptr i8, ptr %v401, i64 %v398
  %v403 = load <8 x double>, ptr %v402, align 1
  %v404 = fadd <8 x double> %v391, %v403
  store <8 x double> %v404, ptr %v384
  %v405 = add nsw i64 %v388, 1
  store i64 %v405, ptr %v385
  br label %b386
b387:
  %v406 = load <8 x double>, ptr %v384
  %v407 = getelementptr i8, ptr %v376, i64 %v392
  %v408 = fdiv <8 x double> %v406, splat (double 0x4040000000000000)
  store <8 x double> %v408, ptr %v407, align 1
  store <8 x double> splat (double 0x0000000000000000), ptr %v409
  store i64 0, ptr %v410
  br label %b411
b411:
  %v413 = load i64, ptr %v410
  %v414 = icmp sge i64 %v413, 32
  br i1 %v414, label %b412, label %b415
b415:
  %v416 = load <8 x double>, ptr %v409
  %v417 = mul i64 %v413, 64
  %v418 = ashr i64 %v413, 4
  %v419 = mul i64 %v418, 1024
  %v420 = ashr i64 %v413, 2
  %v421 = ashr i64 %v420, 2
  %v422 = mul i64 %v421, -1024
  %v423 = getelementptr i8, ptr %v399, i64 %v417
  %v424 = getelementptr i8, ptr %v423, i64 %v419
  %v425 = getelementptr i8, ptr %v424, i64 %v422
  %v426 = load <8 x double>, ptr %v425, align 1
  %v427 = fsub <8 x double> %v426, %v408
  %v428 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v427, <8 x double> %v427, <8 x double> %v416)
  store <8 x double> %v428, ptr %v409
  %v429 = add nsw i64 %v413, 1
  store i64 %v429, ptr %v410
  br label %b411
b412:
  %v430 = load <8 x double>, ptr %v409
  %v431 = getelementptr i8, ptr %v377, i64 %v392
  %v432 = fdiv <8 x double> %v430, splat (double 0x4040000000000000)
  %v433 = fadd <8 x double> %v432, splat (double 0x3EE4F8B588E368F1)
  %v434 = call <8 x double> @llvm.sqrt.v8f64(<8 x double> %v433)
  store <8 x double> %v434, ptr %v431, align 1
  %v435 = add nsw i64 %v381, 1
  store i64 %v435, ptr %v378
  br label %b379
b380:
  %v437 = load i64, ptr %v1
  %v438 = sub i64 %v437, 11894
  store i64 %v438, ptr %v1
  %v439 = load i64, ptr %v1
  %v440 = icmp slt i64 %v439, 0
  br i1 %v440, label %b441, label %b442, !prof !0
b441:
  store i64 524288, ptr %v1
  %v443 = call i64 @thalweg_poll(i64 %a0)
  %v444 = icmp slt i64 %v443, 0
  br i1 %v444, label %b445, label %b446
b445:
  store i64 %v443, ptr %v0
  br label %b2
b447:
  br label %b446
b446:
  br label %b442
b442:
  store ptr %v57, ptr %v448
  %v449 = getelementptr i8, ptr %v448, i64 8
  store i64 %v59, ptr %v449
  %v450 = getelementptr i8, ptr %v448, i64 16
  store ptr %v200, ptr %v450
  %v451 = getelementptr i8, ptr %v448, i64 24
  store i64 0, ptr %v451
  %v452 = getelementptr i8, ptr %v448, i64 32
  store ptr %v376, ptr %v452
  %v453 = getelementptr i8, ptr %v448, i64 40
  store i64 0, ptr %v453
  %v454 = getelementptr i8, ptr %v448, i64 48
  store ptr %v377, ptr %v454
  %v455 = getelementptr i8, ptr %v448, i64 56
  store i64 0, ptr %v455
  %v456 = getelementptr i8, ptr %v448, i64 64
  store ptr %v436, ptr %v456
  %v457 = getelementptr i8, ptr %v448, i64 72
  store i64 0, ptr %v457
  %v458 = ptrtoint ptr %v448 to i64
  %v459 = icmp sgt i64 2, 0
  br i1 %v459, label %b460, label %b461
b460:
  %v462 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task1_line84 to i64), i64 %v458, i64 %a0, i64 2, i64 11894, i64 1)
  %v463 = icmp ne i64 %v462, 0
  br i1 %v463, label %b464, label %b465, !prof !0
b464:
  store i64 %v462, ptr %v0
  br label %b2
b466:
  br label %b465
b465:
  br label %b461
b461:
  store i64 0, ptr %v469
  br label %b470
b470:
  %v472 = load i64, ptr %v469
  %v473 = icmp sge i64 %v472, 1
  br i1 %v473, label %b471, label %b474
b474:
  store <8 x double> splat (double 0x0000000000000000), ptr %v475
  store i64 0, ptr %v476
  %v483 = mul i64 %v472, 64
  %v490 = getelementptr i8, ptr %v436, i64 %v483
  br label %b477
b477:
  %v479 = load i64, ptr %v476
  %v480 = icmp sge i64 %v479, 32
  br i1 %v480, label %b478, label %b481
b481:
  %v482 = load <8 x double>, ptr %v475
  %v484 = mul i64 %v479, 64
  %v485 = ashr i64 %v479, 4
  %v486 = mul i64 %v485, 1024
  %v487 = ashr i64 %v479, 2
  %v488 = ashr i64 %v487, 2
  %v489 = mul i64 %v488, -1024
  %v491 = getelementptr i8, ptr %v490, i64 %v484
  %v492 = getelementptr i8, ptr %v491, i64 %v486
  %v493 = getelementptr i8, ptr %v492, i64 %v489
  %v494 = load <8 x double>, ptr %v493, align 1
  %v495 = fadd <8 x double> %v482, %v494
  store <8 x double> %v495, ptr %v475
  %v496 = add nsw i64 %v479, 1
  store i64 %v496, ptr %v476
  br label %b477
b478:
  %v497 = load <8 x double>, ptr %v475
  %v498 = getelementptr i8, ptr %v467, i64 %v483
  %v499 = fdiv <8 x double> %v497, splat (double 0x4040000000000000)
  store <8 x double> %v499, ptr %v498, align 1
  store <8 x double> splat (double 0x0000000000000000), ptr %v500
  store i64 0, ptr %v501
  br label %b502
b502:
  %v504 = load i64, ptr %v501
  %v505 = icmp sge i64 %v504, 32
  br i1 %v505, label %b503, label %b506
b506:
  %v507 = load <8 x double>, ptr %v500
  %v508 = mul i64 %v504, 64
  %v509 = ashr i64 %v504, 4
  %v510 = mul i64 %v509, 1024
  %v511 = ashr i64 %v504, 2
  %v512 = ashr i64 %v511, 2
  %v513 = mul i64 %v512, -1024
  %v514 = getelementptr i8, ptr %v490, i64 %v508
  %v515 = getelementptr i8, ptr %v514, i64 %v510
  %v516 = getelementptr i8, ptr %v515, i64 %v513
  %v517 = load <8 x double>, ptr %v516, align 1
  %v518 = fsub <8 x double> %v517, %v499
  %v519 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v518, <8 x double> %v518, <8 x double> %v507)
  store <8 x double> %v519, ptr %v500
  %v520 = add nsw i64 %v504, 1
  store i64 %v520, ptr %v501
  br label %b502
b503:
  %v521 = load <8 x double>, ptr %v500
  %v522 = getelementptr i8, ptr %v468, i64 %v483
  %v523 = fdiv <8 x double> %v521, splat (double 0x4040000000000000)
  %v524 = fadd <8 x double> %v523, splat (double 0x3EE4F8B588E368F1)
  %v525 = call <8 x double> @llvm.sqrt.v8f64(<8 x double> %v524)
  store <8 x double> %v525, ptr %v522, align 1
  %v526 = add nsw i64 %v472, 1
  store i64 %v526, ptr %v469
  br label %b470
b471:
  store i64 0, ptr %v528
  %v588 = getelementptr i8, ptr %v540, i64 56
  %v590 = getelementptr i8, ptr %v540, i64 48
  %v592 = getelementptr i8, ptr %v540, i64 40
  %v594 = getelementptr i8, ptr %v540, i64 32
  %v596 = getelementptr i8, ptr %v540, i64 24
  %v598 = getelementptr i8, ptr %v540, i64 16
  %v600 = getelementptr i8, ptr %v540, i64 8
  %v603 = getelementptr i8, ptr %v541, i64 56
  %v605 = getelementptr i8, ptr %v541, i64 48
  %v607 = getelementptr i8, ptr %v541, i64 40
  %v609 = getelementptr i8, ptr %v541, i64 32
  %v611 = getelementptr i8, ptr %v541, i64 24
  %v613 = getelementptr i8, ptr %v541, i64 16
  %v615 = getelementptr i8, ptr %v541, i64 8
  %v618 = getelementptr i8, ptr %v542, i64 56
  %v620 = getelementptr i8, ptr %v542, i64 48
  %v622 = getelementptr i8, ptr %v542, i64 40
  %v624 = getelementptr i8, ptr %v542, i64 32
  %v626 = getelementptr i8, ptr %v542, i64 24
  %v628 = getelementptr i8, ptr %v542, i64 16
  %v630 = getelementptr i8, ptr %v542, i64 8
  %v633 = getelementptr i8, ptr %v543, i64 56
  %v635 = getelementptr i8, ptr %v543, i64 48
  %v637 = getelementptr i8, ptr %v543, i64 40
  %v639 = getelementptr i8, ptr %v543, i64 32
  %v641 = getelementptr i8, ptr %v543, i64 24
  %v643 = getelementptr i8, ptr %v543, i64 16
  %v645 = getelementptr i8, ptr %v543, i64 8
  br label %b529
b529:
  %v531 = load i64, ptr %v528
  %v532 = icmp sge i64 %v531, 2
  br i1 %v532, label %b530, label %b533
b533:
  store i64 0, ptr %v534
  %v550 = mul i64 %v531, 1024
  %v553 = getelementptr i8, ptr %v436, i64 %v550
  %v671 = mul i64 %v531, 4096
  %v673 = getelementptr i8, ptr %v527, i64 %v671
  br label %b535
b535:
  %v537 = load i64, ptr %v534
  %v538 = icmp sge i64 %v537, 4
  br i1 %v538, label %b536, label %b539
b539:
  store i64 0, ptr %v544
  %v551 = mul i64 %v537, 256
  %v554 = getelementptr i8, ptr %v553, i64 %v551
  br label %b545
b545:
  %v547 = load i64, ptr %v544
  %v548 = icmp sge i64 %v547, 1
  br i1 %v548, label %b546, label %b549
b549:
  %v552 = mul i64 %v547, 64
  %v555 = getelementptr i8, ptr %v554, i64 %v552
  %v556 = load <8 x double>, ptr %v555, align 1
  %v557 = getelementptr i8, ptr %v467, i64 %v552
  %v558 = load <8 x double>, ptr %v557, align 1
  %v559 = getelementptr i8, ptr %v468, i64 %v552
  %v560 = load <8 x double>, ptr %v559, align 1
  %v561 = getelementptr i8, ptr %v540, i64 %v552
  %v562 = fsub <8 x double> %v556, %v558
  %v563 = fdiv <8 x double> %v562, %v560
  %v564 = fcmp ogt <8 x double> splat (double 0x0000000000000000), %v563
  %v565 = select <8 x i1> %v564, <8 x double> splat (double 0x0000000000000000), <8 x double> %v563
  store <8 x double> %v565, ptr %v561, align 1
  %v566 = getelementptr i8, ptr %v555, i64 64
  %v567 = load <8 x double>, ptr %v566, align 1
  %v568 = getelementptr i8, ptr %v541, i64 %v552
  %v569 = fsub <8 x double> %v567, %v558
  %v570 = fdiv <8 x double> %v569, %v560
  %v571 = fcmp ogt <8 x double> splat (double 0x0000000000000000), %v570
  %v572 = select <8 x i1> %v571, <8 x double> splat (double 0x0000000000000000), <8 x double> %v570
  store <8 x double> %v572, ptr %v568, align 1
  %v573 = getelementptr i8, ptr %v555, i64 128
  %v574 = load <8 x double>, ptr %v573, align 1
  %v575 = getelementptr i8, ptr %v542, i64 %v552
  %v576 = fsub <8 x double> %v574, %v558
  %v577 = fdiv <8 x double> %v576, %v560
  %v578 = fcmp ogt <8 x double> splat (double 0x0000000000000000), %v577
  %v579 = select <8 x i1> %v578, <8 x double> splat (double 0x0000000000000000), <8 x double> %v577
  store <8 x double> %v579, ptr %v575, align 1
  %v580 = getelementptr i8, ptr %v555, i64 192
  %v581 = load <8 x double>, ptr %v580, align 1
  %v582 = getelementptr i8, ptr %v543, i64 %v552
  %v583 = fsub <8 x double> %v581, %v558
  %v584 = fdiv <8 x double> %v583, %v560
  %v585 = fcmp ogt <8 x double> splat (double 0x0000000000000000), %v584
  %v586 = select <8 x i1> %v585, <8 x double> splat (double 0x0000000000000000), <8 x double> %v584
  store <8 x double> %v586, ptr %v582, align 1
  %v587 = add nsw i64 %v547, 1
  store i64 %v587, ptr %v544
  br label %b545
b546:
  %v589 = load double, ptr %v588, align 1
  %v591 = load double, ptr %v590, align 1
  %v593 = load double, ptr %v592, align 1
  %v595 = load double, ptr %v594, align 1
  %v597 = load double, ptr %v596, align 1
  %v599 = load double, ptr %v598, align 1
  %v601 = load double, ptr %v600, align 1
  %v602 = load double, ptr %v540, align 1
  %v604 = load double, ptr %v603, align 1
  %v606 = load double, ptr %v605, align 1
  %v608 = load double, ptr %v607, align 1
  %v610 = load double, ptr %v609, align 1
  %v612 = load double, ptr %v611, align 1
  %v614 = load double, ptr %v613, align 1
  %v616 = load double, ptr %v615, align 1
  %v617 = load double, ptr %v541, align 1
  %v619 = load double, ptr %v618, align 1
  %v621 = load double, ptr %v620, align 1
  %v623 = load double, ptr %v622, align 1
  %v625 = load double, ptr %v624, align 1
  %v627 = load double, ptr %v626, align 1
  %v629 = load double, ptr %v628, align 1
  %v631 = load double, ptr %v630, align 1
  %v632 = load double, ptr %v542, align 1
  %v634 = load double, ptr %v633, align 1
  %v636 = load double, ptr %v635, align 1
  %v638 = load double, ptr %v637, align 1
  %v640 = load double, ptr %v639, align 1
  %v642 = load double, ptr %v641, align 1
  %v644 = load double, ptr %v643, align 1
  %v646 = load double, ptr %v645, align 1
  %v647 = load double, ptr %v543, align 1
  store i64 0, ptr %v648
  %v672 = mul i64 %v537, 1024
  %v674 = getelementptr i8, ptr %v673, i64 %v672
  %v676 = insertelement <1 x double> poison, double %v589, i32 0
  %v677 = shufflevector <1 x double> %v676, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v678 = insertelement <1 x double> poison, double %v591, i32 0
  %v679 = shufflevector <1 x double> %v678, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v680 = insertelement <1 x double> poison, double %v593, i32 0
  %v681 = shufflevector <1 x double> %v680, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v682 = insertelement <1 x double> poison, double %v595, i32 0
  %v683 = shufflevector <1 x double> %v682, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v684 = insertelement <1 x double> poison, double %v597, i32 0
  %v685 = shufflevector <1 x double> %v684, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v686 = insertelement <1 x double> poison, double %v599, i32 0
  %v687 = shufflevector <1 x double> %v686, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v688 = insertelement <1 x double> poison, double %v601, i32 0
  %v689 = shufflevector <1 x double> %v688, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v690 = insertelement <1 x double> poison, double %v602, i32 0
  %v691 = shufflevector <1 x double> %v690, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v701 = insertelement <1 x double> poison, double %v604, i32 0
  %v702 = shufflevector <1 x double> %v701, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v703 = insertelement <1 x double> poison, double %v606, i32 0
  %v704 = shufflevector <1 x double> %v703, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v705 = insertelement <1 x double> poison, double %v608, i32 0
  %v706 = shufflevector <1 x double> %v705, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v707 = insertelement <1 x double> poison, double %v610, i32 0
  %v708 = shufflevector <1 x double> %v707, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v709 = insertelement <1 x double> poison, double %v612, i32 0
  %v710 = shufflevector <1 x double> %v709, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v711 = insertelement <1 x double> poison, double %v614, i32 0
  %v712 = shufflevector <1 x double> %v711, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v713 = insertelement <1 x double> poison, double %v616, i32 0
  %v714 = shufflevector <1 x double> %v713, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v715 = insertelement <1 x double> poison, double %v617, i32 0
  %v716 = shufflevector <1 x double> %v715, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v726 = insertelement <1 x double> poison, double %v619, i32 0
  %v727 = shufflevector <1 x double> %v726, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v728 = insertelement <1 x double> poison, double %v621, i32 0
  %v729 = shufflevector <1 x double> %v728, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v730 = insertelement <1 x double> poison, double %v623, i32 0
  %v731 = shufflevector <1 x double> %v730, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v732 = insertelement <1 x double> poison, double %v625, i32 0
  %v733 = shufflevector <1 x double> %v732, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v734 = insertelement <1 x double> poison, double %v627, i32 0
  %v735 = shufflevector <1 x double> %v734, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v736 = insertelement <1 x double> poison, double %v629, i32 0
  %v737 = shufflevector <1 x double> %v736, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v738 = insertelement <1 x double> poison, double %v631, i32 0
  %v739 = shufflevector <1 x double> %v738, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v740 = insertelement <1 x double> poison, double %v632, i32 0
  %v741 = shufflevector <1 x double> %v740, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v751 = insertelement <1 x double> poison, double %v634, i32 0
  %v752 = shufflevector <1 x double> %v751, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v753 = insertelement <1 x double> poison, double %v636, i32 0
  %v754 = shufflevector <1 x double> %v753, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v755 = insertelement <1 x double> poison, double %v638, i32 0
  %v756 = shufflevector <1 x double> %v755, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v757 = insertelement <1 x double> poison, double %v640, i32 0
  %v758 = shufflevector <1 x double> %v757, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v759 = insertelement <1 x double> poison, double %v642, i32 0
  %v760 = shufflevector <1 x double> %v759, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v761 = insertelement <1 x double> poison, double %v644, i32 0
  %v762 = shufflevector <1 x double> %v761, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v763 = insertelement <1 x double> poison, double %v646, i32 0
  %v764 = shufflevector <1 x double> %v763, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v765 = insertelement <1 x double> poison, double %v647, i32 0
  %v766 = shufflevector <1 x double> %v765, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b649
b649:
  %v651 = load i64, ptr %v648
  %v652 = icmp sge i64 %v651, 2
  br i1 %v652, label %b650, label %b653
b653:
  %v654 = mul i64 %v651, 128
  %v655 = getelementptr i8, ptr %v84, i64 %v654
  %v656 = getelementptr i8, ptr %v655, i64 1792
  %v657 = load <16 x double>, ptr %v656, align 1
  %v658 = getelementptr i8, ptr %v655, i64 1536
  %v659 = load <16 x double>, ptr %v658, align 1
  %v660 = getelementptr i8, ptr %v655, i64 1280
  %v661 = load <16 x double>, ptr %v660, align 1
  %v662 = getelementptr i8, ptr %v655, i64 1024
  %v663 = load <16 x double>, ptr %v662, align 1
  %v664 = getelementptr i8, ptr %v655, i64 768
  %v665 = load <16 x double>, ptr %v664, align 1
  %v666 = getelementptr i8, ptr %v655, i64 512
  %v667 = load <16 x double>, ptr %v666, align 1
  %v668 = getelementptr i8, ptr %v655, i64 256
  %v669 = load <16 x double>, ptr %v668, align 1
  %v670 = load <16 x double>, ptr %v655, align 1
  %v675 = getelementptr i8, ptr %v674, i64 %v654
  %v692 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v691, <16 x double> %v670, <16 x double> splat (double 0x0000000000000000))
  %v693 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v689, <16 x double> %v669, <16 x double> %v692)
  %v694 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v687, <16 x double> %v667, <16 x double> %v693)
  %v695 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v685, <16 x double> %v665, <16 x double> %v694)
  %v696 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v683, <16 x double> %v663, <16 x double> %v695)
  %v697 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v681, <16 x double> %v661, <16 x double> %v696)
  %v698 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v679, <16 x double> %v659, <16 x double> %v697)
  %v699 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v677, <16 x double> %v657, <16 x double> %v698)
  store <16 x double> %v699, ptr %v675, align 1
  %v700 = getelementptr i8, ptr %v675, i64 256
  %v717 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v716, <16 x double> %v670, <16 x double> splat (double 0x0000000000000000))
  %v718 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v714, <16 x double> %v669, <16 x double> %v717)
  %v719 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v712, <16 x double> %v667, <16 x double> %v718)
  %v720 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v710, <16 x double> %v665, <16 x double> %v719)
  %v721 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v708, <16 x double> %v663, <16 x double> %v720)
  %v722 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v706, <16 x double> %v661, <16 x double> %v721)
  %v723 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v704, <16 x double> %v659, <16 x double> %v722)
  %v724 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v702, <16 x double> %v657, <16 x double> %v723)
  store <16 x double> %v724, ptr %v700, align 1
  %v725 = getelementptr i8, ptr %v675, i64 512
  %v742 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v741, <16 x double> %v670, <16 x double> splat (double 0x0000000000000000))
  %v743 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v739, <16 x double> %v669, <16 x double> %v742)
  %v744 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v737, <16 x double> %v667, <16 x double> %v743)
  %v745 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v735, <16 x double> %v665, <16 x double> %v744)
  %v746 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v733, <16 x double> %v663, <16 x double> %v745)
  %v747 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v731, <16 x double> %v661, <16 x double> %v746)
  %v748 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v729, <16 x double> %v659, <16 x double> %v747)
  %v749 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v727, <16 x double> %v657, <16 x double> %v748)
  store <16 x double> %v749, ptr %v725, align 1
  %v750 = getelementptr i8, ptr %v675, i64 768
  %v767 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v766, <16 x double> %v670, <16 x double> splat (double 0x0000000000000000))
  %v768 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v764, <16 x double> %v669, <16 x double> %v767)
  %v769 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v762, <16 x double> %v667, <16 x double> %v768)
  %v770 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v760, <16 x double> %v665, <16 x double> %v769)
  %v771 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v758, <16 x double> %v663, <16 x double> %v770)
  %v772 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v756, <16 x double> %v661, <16 x double> %v771)
  %v773 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v754, <16 x double> %v659, <16 x double> %v772)
  %v774 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v752, <16 x double> %v657, <16 x double> %v773)
  store <16 x double> %v774, ptr %v750, align 1
  %v775 = add nsw i64 %v651, 1
  store i64 %v775, ptr %v648
  br label %b649
b650:
  %v776 = add nsw i64 %v537, 1
  store i64 %v776, ptr %v534
  br label %b535
b536:
  %v777 = add nsw i64 %v531, 1
  store i64 %v777, ptr %v528
  br label %b529
b530:
  store i64 0, ptr %v780
  br label %b781
b781:
  %v783 = load i64, ptr %v780
  %v784 = icmp sge i64 %v783, 1
  br i1 %v784, label %b782, label %b785
b785:
  store <32 x double> splat (double 0x0000000000000000), ptr %v786
  store i64 0, ptr %v787
  %v794 = mul i64 %v783, 256
  %v801 = getelementptr i8, ptr %v527, i64 %v794
  br label %b788
b788:
  %v790 = load i64, ptr %v787
  %v791 = icmp sge i64 %v790, 32
  br i1 %v791, label %b789, label %b792
b792:
  %v793 = load <32 x double>, ptr %v786
  %v795 = mul i64 %v790, 256
  %v796 = ashr i64 %v790, 4
  %v797 = mul i64 %v796, 4096
  %v798 = ashr i64 %v790, 2
  %v799 = ashr i64 %v798, 2
  %v800 = mul i64 %v799, -4096
  %v802 = getelementptr i8, ptr %v801, i64 %v795
  %v803 = getelementptr i8, ptr %v802, i64 %v797
  %v804 = getelementptr i8, ptr %v803, i64 %v800
  %v805 = load <32 x double>, ptr %v804, align 1
  %v806 = fadd <32 x double> %v793, %v805
  store <32 x double> %v806, ptr %v786
  %v807 = add nsw i64 %v790, 1
  store i64 %v807, ptr %v787
  br label %b788
b789:
  %v808 = load <32 x double>, ptr %v786
  %v809 = getelementptr i8, ptr %v778, i64 %v794
  %v810 = fdiv <32 x double> %v808, splat (double 0x4040000000000000)
  store <32 x double> %v810, ptr %v809, align 1
  store <32 x double> splat (double 0x0000000000000000), ptr %v811
  store i64 0, ptr %v812
  br label %b813
b813:
  %v815 = load i64, ptr %v812
  %v816 = icmp sge i64 %v815, 32
  br i1 %v816, label %b814, label %b817
b817:
  %v818 = load <32 x double>, ptr %v811
  %v819 = mul i64 %v815, 256
  %v820 = ashr i64 %v815, 4
  %v821 = mul i64 %v820, 4096
  %v822 = ashr i64 %v815, 2
  %v823 = ashr i64 %v822, 2
  %v824 = mul i64 %v823, -4096
  %v825 = getelementptr i8, ptr %v801, i64 %v819
  %v826 = getelementptr i8, ptr %v825, i64 %v821
  %v827 = getelementptr i8, ptr %v826, i64 %v824
  %v828 = load <32 x double>, ptr %v827, align 1
  %v829 = fsub <32 x double> %v828, %v810
  %v830 = call <32 x double> @llvm.fma.v32f64(<32 x double> %v829, <32 x double> %v829, <32 x double> %v818)
  store <32 x double> %v830, ptr %v811
  %v831 = add nsw i64 %v815, 1
  store i64 %v831, ptr %v812
  br label %b813
b814:
  %v832 = load <32 x double>, ptr %v811
  %v833 = getelementptr i8, ptr %v779, i64 %v794
  %v834 = fdiv <32 x double> %v832, splat (double 0x4040000000000000)
  %v835 = fadd <32 x double> %v834, splat (double 0x3EE4F8B588E368F1)
  %v836 = call <32 x double> @llvm.sqrt.v32f64(<32 x double> %v835)
  store <32 x double> %v836, ptr %v833, align 1
  %v837 = add nsw i64 %v783, 1
  store i64 %v837, ptr %v780
  br label %b781
b782:
  %v838 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 8, i64 2)
  %v839 = extractvalue {i64, i1} %v838, 0
  %v840 = extractvalue {i64, i1} %v838, 1
  %v841 = xor i1 %v840, -1
  %v842 = icmp sge i64 2, 0
  %v843 = and i1 %v841, %v842
  %v844 = and i1 true, %v843
  %v845 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 %v839, i64 4)
  %v846 = extractvalue {i64, i1} %v845, 0
  %v847 = extractvalue {i64, i1} %v845, 1
  %v848 = xor i1 %v847, -1
  %v849 = icmp sge i64 4, 0
  %v850 = and i1 %v848, %v849
  %v851 = and i1 %v844, %v850
  %v852 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 %v846, i64 4)
  %v853 = extractvalue {i64, i1} %v852, 0
  %v854 = extractvalue {i64, i1} %v852, 1
  %v855 = xor i1 %v854, -1
  %v856 = and i1 %v855, %v849
  %v857 = and i1 %v851, %v856
  %v858 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 %v853, i64 32)
  %v859 = extractvalue {i64, i1} %v858, 0
  %v860 = extractvalue {i64, i1} %v858, 1
  %v861 = xor i1 %v860, -1
  %v862 = icmp sge i64 32, 0
  %v863 = and i1 %v861, %v862
  %v864 = and i1 %v857, %v863
  %v866 = select i1 %v864, i64 %v859, i64 -1
  %v867 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v865, i64 %v866, ptr null)
  %v868 = icmp eq i64 %v867, 0
  br i1 %v868, label %b869, label %b870, !prof !0
b869:
  %v871 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v871, label %b872, label %b873
b872:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b873
b873:
  store i64 -3, ptr %v0
  br label %b2
b874:
  br label %b870
b870:
  %v875 = inttoptr i64 %v867 to ptr
  %v876 = getelementptr i8, ptr %v875, i64 64
  store i64 0, ptr %v877
  br label %b878
b878:
  %v880 = load i64, ptr %v877
  %v881 = icmp sge i64 %v880, 2
  br i1 %v881, label %b879, label %b882
b882:
  store i64 0, ptr %v883
  %v889 = mul i64 %v880, 4096
  %v891 = getelementptr i8, ptr %v527, i64 %v889
  %v898 = getelementptr i8, ptr %v6, i64 %v889
  %v901 = getelementptr i8, ptr %v876, i64 %v889
  br label %b884
b884:
  %v886 = load i64, ptr %v883
  %v887 = icmp sge i64 %v886, 2
  br i1 %v887, label %b885, label %b888
b888:
  %v890 = mul i64 %v886, 128
  %v892 = getelementptr i8, ptr %v891, i64 %v890
  %v893 = load <16 x double>, ptr %v892, align 1
  %v894 = getelementptr i8, ptr %v778, i64 %v890
  %v895 = load <16 x double>, ptr %v894, align 1
  %v896 = getelementptr i8, ptr %v779, i64 %v890
  %v897 = load <16 x double>, ptr %v896, align 1
  %v899 = getelementptr i8, ptr %v898, i64 %v890
  %v900 = load <16 x double>, ptr %v899, align 1
  %v902 = getelementptr i8, ptr %v901, i64 %v890
  %v903 = fsub <16 x double> %v893, %v895
  %v904 = fdiv <16 x double> %v903, %v897
  %v905 = fadd <16 x double> %v904, %v900
  %v906 = fcmp ogt <16 x double> splat (double 0x0000000000000000), %v905
  %v907 = select <16 x i1> %v906, <16 x double> splat (double 0x0000000000000000), <16 x double> %v905
  store <16 x double> %v907, ptr %v902, align 1
  %v908 = getelementptr i8, ptr %v892, i64 256
  %v909 = load <16 x double>, ptr %v908, align 1
  %v910 = getelementptr i8, ptr %v899, i64 256
  %v911 = load <16 x double>, ptr %v910, align 1
  %v912 = getelementptr i8, ptr %v902, i64 256
  %v913 = fsub <16 x double> %v909, %v895
  %v914 = fdiv <16 x double> %v913, %v897
  %v915 = fadd <16 x double> %v914, %v911
  %v916 = fcmp ogt <16 x double> splat (double 0x0000000000000000), %v915
  %v917 = select <16 x i1> %v916, <16 x double> splat (double 0x0000000000000000), <16 x double> %v915
  store <16 x double> %v917, ptr %v912, align 1
  %v918 = getelementptr i8, ptr %v892, i64 512
  %v919 = load <16 x double>, ptr %v918, align 1
  %v920 = getelementptr i8, ptr %v899, i64 512
  %v921 = load <16 x double>, ptr %v920, align 1
  %v922 = getelementptr i8, ptr %v902, i64 512
  %v923 = fsub <16 x double> %v919, %v895
  %v924 = fdiv <16 x double> %v923, %v897
  %v925 = fadd <16 x double> %v924, %v921
  %v926 = fcmp ogt <16 x double> splat (double 0x0000000000000000), %v925
  %v927 = select <16 x i1> %v926, <16 x double> splat (double 0x0000000000000000), <16 x double> %v925
  store <16 x double> %v927, ptr %v922, align 1
  %v928 = getelementptr i8, ptr %v892, i64 768
  %v929 = load <16 x double>, ptr %v928, align 1
  %v930 = getelementptr i8, ptr %v899, i64 768
  %v931 = load <16 x double>, ptr %v930, align 1
  %v932 = getelementptr i8, ptr %v902, i64 768
  %v933 = fsub <16 x double> %v929, %v895
  %v934 = fdiv <16 x double> %v933, %v897
  %v935 = fadd <16 x double> %v934, %v931
  %v936 = fcmp ogt <16 x double> splat (double 0x0000000000000000), %v935
  %v937 = select <16 x i1> %v936, <16 x double> splat (double 0x0000000000000000), <16 x double> %v935
  store <16 x double> %v937, ptr %v932, align 1
  %v938 = getelementptr i8, ptr %v892, i64 1024
  %v939 = load <16 x double>, ptr %v938, align 1
  %v940 = getelementptr i8, ptr %v899, i64 1024
  %v941 = load <16 x double>, ptr %v940, align 1
  %v942 = getelementptr i8, ptr %v902, i64 1024
  %v943 = fsub <16 x double> %v939, %v895
  %v944 = fdiv <16 x double> %v943, %v897
  %v945 = fadd <16 x double> %v944, %v941
  %v946 = fcmp ogt <16 x double> splat (double 0x0000000000000000), %v945
  %v947 = select <16 x i1> %v946, <16 x double> splat (double 0x0000000000000000), <16 x double> %v945
  store <16 x double> %v947, ptr %v942, align 1
  %v948 = getelementptr i8, ptr %v892, i64 1280
  %v949 = load <16 x double>, ptr %v948, align 1
  %v950 = getelementptr i8, ptr %v899, i64 1280
  %v951 = load <16 x double>, ptr %v950, align 1
  %v952 = getelementptr i8, ptr %v902, i64 1280
  %v953 = fsub <16 x double> %v949, %v895
  %v954 = fdiv <16 x double> %v953, %v897
  %v955 = fadd <16 x double> %v954, %v951
  %v956 = fcmp ogt <16 x double> splat (double 0x0000000000000000), %v955
  %v957 = select <16 x i1> %v956, <16 x double> splat (double 0x0000000000000000), <16 x double> %v955
  store <16 x double> %v957, ptr %v952, align 1
  %v958 = getelementptr i8, ptr %v892, i64 1536
  %v959 = load <16 x double>, ptr %v958, align 1
  %v960 = getelementptr i8, ptr %v899, i64 1536
  %v961 = load <16 x double>, ptr %v960, align 1
  %v962 = getelementptr i8, ptr %v902, i64 1536
  %v963 = fsub <16 x double> %v959, %v895
  %v964 = fdiv <16 x double> %v963, %v897
  %v965 = fadd <16 x double> %v964, %v961
  %v966 = fcmp ogt <16 x double> splat (double 0x0000000000000000), %v965
  %v967 = select <16 x i1> %v966, <16 x double> splat (double 0x0000000000000000), <16 x double> %v965
  store <16 x double> %v967, ptr %v962, align 1
  %v968 = getelementptr i8, ptr %v892, i64 1792
  %v969 = load <16 x double>, ptr %v968, align 1
  %v970 = getelementptr i8, ptr %v899, i64 1792
  %v971 = load <16 x double>, ptr %v970, align 1
  %v972 = getelementptr i8, ptr %v902, i64 1792
  %v973 = fsub <16 x double> %v969, %v895
  %v974 = fdiv <16 x double> %v973, %v897
  %v975 = fadd <16 x double> %v974, %v971
  %v976 = fcmp ogt <16 x double> splat (double 0x0000000000000000), %v975
  %v977 = select <16 x i1> %v976, <16 x double> splat (double 0x0000000000000000), <16 x double> %v975
  store <16 x double> %v977, ptr %v972, align 1
  %v978 = getelementptr i8, ptr %v892, i64 2048
  %v979 = load <16 x double>, ptr %v978, align 1
  %v980 = getelementptr i8, ptr %v899, i64 2048
  %v981 = load <16 x double>, ptr %v980, align 1
  %v982 = getelementptr i8, ptr %v902, i64 2048
  %v983 = fsub <16 x double> %v979, %v895
  %v984 = fdiv <16 x double> %v983, %v897
  %v985 = fadd <16 x double> %v984, %v981
  %v986 = fcmp ogt <16 x double> splat (double 0x0000000000000000), %v985
  %v987 = select <16 x i1> %v986, <16 x double> splat (double 0x0000000000000000), <16 x double> %v985
  store <16 x double> %v987, ptr %v982, align 1
  %v988 = getelementptr i8, ptr %v892, i64 2304
  %v989 = load <16 x double>, ptr %v988, align 1
  %v990 = getelementptr i8, ptr %v899, i64 2304
  %v991 = load <16 x double>, ptr %v990, align 1
  %v992 = getelementptr i8, ptr %v902, i64 2304
  %v993 = fsub <16 x double> %v989, %v895
  %v994 = fdiv <16 x double> %v993, %v897
  %v995 = fadd <16 x double> %v994, %v991
  %v996 = fcmp ogt <16 x double> splat (double 0x0000000000000000), %v995
  %v997 = select <16 x i1> %v996, <16 x double> splat (double 0x0000000000000000), <16 x double> %v995
  store <16 x double> %v997, ptr %v992, align 1
  %v998 = getelementptr i8, ptr %v892, i64 2560
  %v999 = load <16 x double>, ptr %v998, align 1
  %v1000 = getelementptr i8, ptr %v899, i64 2560
  %v1001 = load <16 x double>, ptr %v1000, align 1
  %v1002 = getelementptr i8, ptr %v902, i64 2560
  %v1003 = fsub <16 x double> %v999, %v895
  %v1004 = fdiv <16 x double> %v1003, %v897
  %v1005 = fadd <16 x double> %v1004, %v1001
  %v1006 = fcmp ogt <16 x double> splat (double 0x0000000000000000), %v1005
  %v1007 = select <16 x i1> %v1006, <16 x double> splat (double 0x0000000000000000), <16 x double> %v1005
  store <16 x double> %v1007, ptr %v1002, align 1
  %v1008 = getelementptr i8, ptr %v892, i64 2816
  %v1009 = load <16 x double>, ptr %v1008, align 1
  %v1010 = getelementptr i8, ptr %v899, i64 2816
  %v1011 = load <16 x double>, ptr %v1010, align 1
  %v1012 = getelementptr i8, ptr %v902, i64 2816
  %v1013 = fsub <16 x double> %v1009, %v895
  %v1014 = fdiv <16 x double> %v1013, %v897
  %v1015 = fadd <16 x double> %v1014, %v1011
  %v1016 = fcmp ogt <16 x double> splat (double 0x0000000000000000), %v1015
  %v1017 = select <16 x i1> %v1016, <16 x double> splat (double 0x0000000000000000), <16 x double> %v1015
  store <16 x double> %v1017, ptr %v1012, align 1
  %v1018 = getelementptr i8, ptr %v892, i64 3072
  %v1019 = load <16 x double>, ptr %v1018, align 1
  %v1020 = getelementptr i8, ptr %v899, i64 3072
  %v1021 = load <16 x double>, ptr %v1020, align 1
  %v1022 = getelementptr i8, ptr %v902, i64 3072
  %v1023 = fsub <16 x double> %v1019, %v895
  %v1024 = fdiv <16 x double> %v1023, %v897
  %v1025 = fadd <16 x double> %v1024, %v1021
  %v1026 = fcmp ogt <16 x double> splat (double 0x0000000000000000), %v1025
  %v1027 = select <16 x i1> %v1026, <16 x double> splat (double 0x0000000000000000), <16 x double> %v1025
  store <16 x double> %v1027, ptr %v1022, align 1
  %v1028 = getelementptr i8, ptr %v892, i64 3328
  %v1029 = load <16 x double>, ptr %v1028, align 1
  %v1030 = getelementptr i8, ptr %v899, i64 3328
  %v1031 = load <16 x double>, ptr %v1030, align 1
  %v1032 = getelementptr i8, ptr %v902, i64 3328
  %v1033 = fsub <16 x double> %v1029, %v895
  %v1034 = fdiv <16 x double> %v1033, %v897
  %v1035 = fadd <16 x double> %v1034, %v1031
  %v1036 = fcmp ogt <16 x double> splat (double 0x0000000000000000), %v1035
  %v1037 = select <16 x i1> %v1036, <16 x double> splat (double 0x0000000000000000), <16 x double> %v1035
  store <16 x double> %v1037, ptr %v1032, align 1
  %v1038 = getelementptr i8, ptr %v892, i64 3584
  %v1039 = load <16 x double>, ptr %v1038, align 1
  %v1040 = getelementptr i8, ptr %v899, i64 3584
  %v1041 = load <16 x double>, ptr %v1040, align 1
  %v1042 = getelementptr i8, ptr %v902, i64 3584
  %v1043 = fsub <16 x double> %v1039, %v895
  %v1044 = fdiv <16 x double> %v1043, %v897
  %v1045 = fadd <16 x double> %v1044, %v1041
  %v1046 = fcmp ogt <16 x double> splat (double 0x0000000000000000), %v1045
  %v1047 = select <16 x i1> %v1046, <16 x double> splat (double 0x0000000000000000), <16 x double> %v1045
  store <16 x double> %v1047, ptr %v1042, align 1
  %v1048 = getelementptr i8, ptr %v892, i64 3840
  %v1049 = load <16 x double>, ptr %v1048, align 1
  %v1050 = getelementptr i8, ptr %v899, i64 3840
  %v1051 = load <16 x double>, ptr %v1050, align 1
  %v1052 = getelementptr i8, ptr %v902, i64 3840
  %v1053 = fsub <16 x double> %v1049, %v895
  %v1054 = fdiv <16 x double> %v1053, %v897
  %v1055 = fadd <16 x double> %v1054, %v1051
  %v1056 = fcmp ogt <16 x double> splat (double 0x0000000000000000), %v1055
  %v1057 = select <16 x i1> %v1056, <16 x double> splat (double 0x0000000000000000), <16 x double> %v1055
  store <16 x double> %v1057, ptr %v1052, align 1
  %v1058 = add nsw i64 %v886, 1
  store i64 %v1058, ptr %v883
  br label %b884
b885:
  %v1059 = add nsw i64 %v880, 1
  store i64 %v1059, ptr %v877
  br label %b878
b879:
  call void @thalweg_retain(i64 %v867)
  %v1060 = getelementptr i8, ptr %v3, i64 208
  store i64 %v867, ptr %v1060
  %v1061 = getelementptr i8, ptr %v3, i64 216
  store ptr %v876, ptr %v1061
  %v1062 = getelementptr i8, ptr %v3, i64 224
  store i64 2, ptr %v1062
  %v1063 = getelementptr i8, ptr %v3, i64 232
  store i64 4, ptr %v1063
  %v1064 = getelementptr i8, ptr %v3, i64 240
  store i64 4, ptr %v1064
  %v1065 = getelementptr i8, ptr %v3, i64 248
  store i64 32, ptr %v1065
  %v1066 = getelementptr i8, ptr %v3, i64 256
  store i64 4096, ptr %v1066
  %v1067 = getelementptr i8, ptr %v3, i64 264
  store i64 1024, ptr %v1067
  %v1068 = getelementptr i8, ptr %v3, i64 272
  store i64 256, ptr %v1068
  %v1069 = getelementptr i8, ptr %v3, i64 280
  store i64 8, ptr %v1069
  store i64 0, ptr %v0
  br label %b2
b1070:
  br label %b2
b2:
  %v1071 = load i64, ptr %v865
  %v1072 = icmp ne i64 %v1071, 0
  br i1 %v1072, label %b1073, label %b1074
b1073:
  call void @thalweg_release(i64 %v1071)
  br label %b1074
b1074:
  %v1075 = load i64, ptr %v0
  ret i64 %v1075
b1076:
  unreachable
}
define internal i64 @task1_line84(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v25 = alloca i64
  %v32 = alloca [2304 x i8], align 64
  %v33 = alloca i64
  %v42 = alloca i64
  %v169 = alloca i64
  %v175 = alloca i64
  %v181 = alloca <8 x double>
  %v182 = alloca <8 x double>
  %v183 = alloca <8 x double>
  %v184 = alloca <8 x double>
  %v185 = alloca i64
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
  br label %b26
b26:
  %v28 = load i64, ptr %v25
  %v29 = icmp sge i64 %v28, %v24
  br i1 %v29, label %b27, label %b30
b30:
  %v31 = sub i64 %v28, 0
  store i64 0, ptr %v33
  br label %b34
b34:
  %v36 = load i64, ptr %v33
  %v37 = icmp sge i64 %v36, 9
  br i1 %v37, label %b35, label %b38
b38:
  %v39 = mul i64 %v36, 256
  %v40 = getelementptr i8, ptr %v32, i64 %v39
  store <32 x double> splat (double 0x0000000000000000), ptr %v40, align 1
  %v41 = add nsw i64 %v36, 1
  store i64 %v41, ptr %v33
  br label %b34
b35:
  store i64 0, ptr %v42
  %v48 = mul i64 %v28, 1024
  %v50 = getelementptr i8, ptr %v8, i64 %v48
  br label %b43
b43:
  %v45 = load i64, ptr %v42
  %v46 = icmp sge i64 %v45, 1
  br i1 %v46, label %b44, label %b47
b47:
  %v49 = mul i64 %v45, 64
  %v51 = getelementptr i8, ptr %v50, i64 %v49
  %v52 = load <8 x double>, ptr %v51, align 1
  %v53 = getelementptr i8, ptr %v12, i64 %v49
  %v54 = load <8 x double>, ptr %v53, align 1
  %v55 = getelementptr i8, ptr %v16, i64 %v49
  %v56 = load <8 x double>, ptr %v55, align 1
  %v57 = getelementptr i8, ptr %v32, i64 %v49
  %v58 = getelementptr i8, ptr %v57, i64 448
  %v59 = fsub <8 x double> %v52, %v54
  %v60 = fdiv <8 x double> %v59, %v56
  %v61 = fcmp ogt <8 x double> splat (double 0x0000000000000000), %v60
  %v62 = select <8 x i1> %v61, <8 x double> splat (double 0x0000000000000000), <8 x double> %v60
  store <8 x double> %v62, ptr %v58, align 1
  %v63 = getelementptr i8, ptr %v51, i64 64
  %v64 = load <8 x double>, ptr %v63, align 1
  %v65 = getelementptr i8, ptr %v57, i64 512
  %v66 = fsub <8 x double> %v64, %v54
  %v67 = fdiv <8 x double> %v66, %v56
  %v68 = fcmp ogt <8 x double> splat (double 0x0000000000000000), %v67
  %v69 = select <8 x i1> %v68, <8 x double> splat (double 0x0000000000000000), <8 x double> %v67
  store <8 x double> %v69, ptr %v65, align 1
  %v70 = getelementptr i8, ptr %v51, i64 128
  %v71 = load <8 x double>, ptr %v70, align 1
  %v72 = getelementptr i8, ptr %v57, i64 576
  %v73 = fsub <8 x double> %v71, %v54
  %v74 = fdiv <8 x double> %v73, %v56
  %v75 = fcmp ogt <8 x double> splat (double 0x0000000000000000), %v74
  %v76 = select <8 x i1> %v75, <8 x double> splat (double 0x0000000000000000), <8 x double> %v74
  store <8 x double> %v76, ptr %v72, align 1
  %v77 = getelementptr i8, ptr %v51, i64 192
  %v78 = load <8 x double>, ptr %v77, align 1
  %v79 = getelementptr i8, ptr %v57, i64 640
  %v80 = fsub <8 x double> %v78, %v54
  %v81 = fdiv <8 x double> %v80, %v56
  %v82 = fcmp ogt <8 x double> splat (double 0x0000000000000000), %v81
  %v83 = select <8 x i1> %v82, <8 x double> splat (double 0x0000000000000000), <8 x double> %v81
  store <8 x double> %v83, ptr %v79, align 1
  %v84 = getelementptr i8, ptr %v51, i64 256
  %v85 = load <8 x double>, ptr %v84, align 1
  %v86 = getelementptr i8, ptr %v57, i64 832
  %v87 = fsub <8 x double> %v85, %v54
  %v88 = fdiv <8 x double> %v87, %v56
  %v89 = fcmp ogt <8 x double> splat (double 0x0000000000000000), %v88
  %v90 = select <8 x i1> %v89, <8 x double> splat (double 0x0000000000000000), <8 x double> %v88
  store <8 x double> %v90, ptr %v86, align 1
  %v91 = getelementptr i8, ptr %v51, i64 320
  %v92 = load <8 x double>, ptr %v91, align 1
  %v93 = getelementptr i8, ptr %v57, i64 896
  %v94 = fsub <8 x double> %v92, %v54
  %v95 = fdiv <8 x double> %v94, %v56
  %v96 = fcmp ogt <8 x double> splat (double 0x0000000000000000), %v95
  %v97 = select <8 x i1> %v96, <8 x double> splat (double 0x0000000000000000), <8 x double> %v95
  store <8 x double> %v97, ptr %v93, align 1
  %v98 = getelementptr i8, ptr %v51, i64 384
  %v99 = load <8 x double>, ptr %v98, align 1
  %v100 = getelementptr i8, ptr %v57, i64 960
  %v101 = fsub <8 x double> %v99, %v54
  %v102 = fdiv <8 x double> %v101, %v56
  %v103 = fcmp ogt <8 x double> splat (double 0x0000000000000000), %v102
  %v104 = select <8 x i1> %v103, <8 x double> splat (double 0x0000000000000000), <8 x double> %v102
  store <8 x double> %v104, ptr %v100, align 1
  %v105 = getelementptr i8, ptr %v51, i64 448
  %v106 = load <8 x double>, ptr %v105, align 1
  %v107 = getelementptr i8, ptr %v57, i64 1024
  %v108 = fsub <8 x double> %v106, %v54
  %v109 = fdiv <8 x double> %v108, %v56
  %v110 = fcmp ogt <8 x double> splat (double 0x0000000000000000), %v109
  %v111 = select <8 x i1> %v110, <8 x double> splat (double 0x0000000000000000), <8 x double> %v109
  store <8 x double> %v111, ptr %v107, align 1
  %v112 = getelementptr i8, ptr %v51, i64 512
  %v113 = load <8 x double>, ptr %v112, align 1
  %v114 = getelementptr i8, ptr %v57, i64 1216
  %v115 = fsub <8 x double> %v113, %v54
  %v116 = fdiv <8 x double> %v115, %v56
  %v117 = fcmp ogt <8 x double> splat (double 0x0000000000000000), %v116
  %v118 = select <8 x i1> %v117, <8 x double> splat (double 0x0000000000000000), <8 x double> %v116
  store <8 x double> %v118, ptr %v114, align 1
  %v119 = getelementptr i8, ptr %v51, i64 576
  %v120 = load <8 x double>, ptr %v119, align 1
  %v121 = getelementptr i8, ptr %v57, i64 1280
  %v122 = fsub <8 x double> %v120, %v54
  %v123 = fdiv <8 x double> %v122, %v56
  %v124 = fcmp ogt <8 x double> splat (double 0x0000000000000000), %v123
  %v125 = select <8 x i1> %v124, <8 x double> splat (double 0x0000000000000000), <8 x double> %v123
  store <8 x double> %v125, ptr %v121, align 1
  %v126 = getelementptr i8, ptr %v51, i64 640
  %v127 = load <8 x double>, ptr %v126, align 1
  %v128 = getelementptr i8, ptr %v57, i64 1344
  %v129 = fsub <8 x double> %v127, %v54
  %v130 = fdiv <8 x double> %v129, %v56
  %v131 = fcmp ogt <8 x double> splat (double 0x0000000000000000), %v130
  %v132 = select <8 x i1> %v131, <8 x double> splat (double 0x0000000000000000), <8 x double> %v130
  store <8 x double> %v132, ptr %v128, align 1
  %v133 = getelementptr i8, ptr %v51, i64 704
  %v134 = load <8 x double>, ptr %v133, align 1
  %v135 = getelementptr i8, ptr %v57, i64 1408
  %v136 = fsub <8 x double> %v134, %v54
  %v137 = fdiv <8 x double> %v136, %v56
  %v138 = fcmp ogt <8 x double> splat (double 0x0000000000000000), %v137
  %v139 = select <8 x i1> %v138, <8 x double> splat (double 0x0000000000000000), <8 x double> %v137
  store <8 x double> %v139, ptr %v135, align 1
  %v140 = getelementptr i8, ptr %v51, i64 768
  %v141 = load <8 x double>, ptr %v140, align 1
  %v142 = getelementptr i8, ptr %v57, i64 1600
  %v143 = fsub <8 x double> %v141, %v54
  %v144 = fdiv <8 x double> %v143, %v56
  %v145 = fcmp ogt <8 x double> splat (double 0x0000000000000000), %v144
  %v146 = select <8 x i1> %v145, <8 x double> splat (double 0x0000000000000000), <8 x double> %v144
  store <8 x double> %v146, ptr %v142, align 1
  %v147 = getelementptr i8, ptr %v51, i64 832
  %v148 = load <8 x double>, ptr %v147, align 1
  %v149 = getelementptr i8, ptr %v57, i64 1664
  %v150 = fsub <8 x double> %v148, %v54
  %v151 = fdiv <8 x double> %v150, %v56
  %v152 = fcmp ogt <8 x double> splat (double 0x0000000000000000), %v151
  %v153 = select <8 x i1> %v152, <8 x double> splat (double 0x0000000000000000), <8 x double> %v151
  store <8 x double> %v153, ptr %v149, align 1
  %v154 = getelementptr i8, ptr %v51, i64 896
  %v155 = load <8 x double>, ptr %v154, align 1
  %v156 = getelementptr i8, ptr %v57, i64 1728
  %v157 = fsub <8 x double> %v155, %v54
  %v158 = fdiv <8 x double> %v157, %v56
  %v159 = fcmp ogt <8 x double> splat (double 0x0000000000000000), %v158
  %v160 = select <8 x i1> %v159, <8 x double> splat (double 0x0000000000000000), <8 x double> %v158
  store <8 x double> %v160, ptr %v156, align 1
  %v161 = getelementptr i8, ptr %v51, i64 960
  %v162 = load <8 x double>, ptr %v161, align 1
  %v163 = getelementptr i8, ptr %v57, i64 1792
  %v164 = fsub <8 x double> %v162, %v54
  %v165 = fdiv <8 x double> %v164, %v56
  %v166 = fcmp ogt <8 x double> splat (double 0x0000000000000000), %v165
  %v167 = select <8 x i1> %v166, <8 x double> splat (double 0x0000000000000000), <8 x double> %v165
  store <8 x double> %v167, ptr %v163, align 1
  %v168 = add nsw i64 %v45, 1
  store i64 %v168, ptr %v42
  br label %b43
b44:
  store i64 0, ptr %v169
  %v543 = getelementptr i8, ptr %v20, i64 %v48
  br label %b170
b170:
  %v172 = load i64, ptr %v169
  %v173 = icmp sge i64 %v172, 4
  br i1 %v173, label %b171, label %b174
b174:
  store i64 0, ptr %v175
  %v195 = mul i64 %v172, 384
  %v197 = getelementptr i8, ptr %v32, i64 %v195
  %v542 = mul i64 %v172, 256
  %v544 = getelementptr i8, ptr %v543, i64 %v542
  br label %b176
b176:
  %v178 = load i64, ptr %v175
  %v179 = icmp sge i64 %v178, 1
  br i1 %v179, label %b177, label %b180
b180:
  store <8 x double> splat (double 0x0000000000000000), ptr %v181
  store <8 x double> splat (double 0x0000000000000000), ptr %v182
  store <8 x double> splat (double 0x0000000000000000), ptr %v183
  store <8 x double> splat (double 0x0000000000000000), ptr %v184
  store i64 0, ptr %v185
  %v200 = mul i64 %v178, 64
  %v202 = getelementptr i8, ptr %v4, i64 %v200
  br label %b186
b186:
  %v188 = load i64, ptr %v185
  %v189 = icmp sge i64 %v188, 3
  br i1 %v189, label %b187, label %b190
b190:
  %v191 = load <8 x double>, ptr %v181
  %v192 = load <8 x double>, ptr %v182
  %v193 = load <8 x double>, ptr %v183
  %v194 = load <8 x double>, ptr %v184
  %v196 = mul i64 %v188, 384
  %v198 = getelementptr i8, ptr %v197, i64 %v196
  %v199 = load double, ptr %v198, align 1
  %v201 = mul i64 %v188, 1536
  %v203 = getelementptr i8, ptr %v202, i64 %v201
  %v204 = load <8 x double>, ptr %v203, align 1
  %v205 = insertelement <1 x double> poison, double %v199, i32 0
  %v206 = shufflevector <1 x double> %v205, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v207 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v206, <8 x double> %v204, <8 x double> %v191)
  %v208 = getelementptr i8, ptr %v198, i64 64
  %v209 = load double, ptr %v208, align 1
  %v210 = insertelement <1 x double> poison, double %v209, i32 0
  %v211 = shufflevector <1 x double> %v210, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v212 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v211, <8 x double> %v204, <8 x double> %v192)
  %v213 = getelementptr i8, ptr %v198, i64 128
  %v214 = load double, ptr %v213, align 1
  %v215 = insertelement <1 x double> poison, double %v214, i32 0
  %v216 = shufflevector <1 x double> %v215, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v217 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v216, <8 x double> %v204, <8 x double> %v193)
  %v218 = getelementptr i8, ptr %v198, i64 192
  %v219 = load double, ptr %v218, align 1
  %v220 = insertelement <1 x double> poison, double %v219, i32 0
  %v221 = shufflevector <1 x double> %v220, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v222 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v221, <8 x double> %v204, <8 x double> %v194)
  %v223 = getelementptr i8, ptr %v198, i64 8
  %v224 = load double, ptr %v223, align 1
  %v225 = getelementptr i8, ptr %v203, i64 64
  %v226 = load <8 x double>, ptr %v225, align 1
  %v227 = insertelement <1 x double> poison, double %v224, i32 0
  %v228 = shufflevector <1 x double> %v227, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v229 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v228, <8 x double> %v226, <8 x double> %v207)
  %v230 = getelementptr i8, ptr %v198, i64 72
  %v231 = load double, ptr %v230, align 1
  %v232 = insertelement <1 x double> poison, double %v231, i32 0
  %v233 = shufflevector <1 x double> %v232, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v234 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v233, <8 x double> %v226, <8 x double> %v212)
  %v235 = getelementptr i8, ptr %v198, i64 136
  %v236 = load double, ptr %v235, align 1
  %v237 = insertelement <1 x double> poison, double %v236, i32 0
  %v238 = shufflevector <1 x double> %v237, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v239 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v238, <8 x double> %v226, <8 x double> %v217)
  %v240 = getelementptr i8, ptr %v198, i64 200
  %v241 = load double, ptr %v240, align 1
  %v242 = insertelement <1 x double> poison, double %v241, i32 0
  %v243 = shufflevector <1 x double> %v242, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v244 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v243, <8 x double> %v226, <8 x double> %v222)
  %v245 = getelementptr i8, ptr %v198, i64 16
  %v246 = load double, ptr %v245, align 1
  %v247 = getelementptr i8, ptr %v203, i64 128
  %v248 = load <8 x double>, ptr %v247, align 1
  %v249 = insertelement <1 x double> poison, double %v246, i32 0
  %v250 = shufflevector <1 x double> %v249, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v251 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v250, <8 x double> %v248, <8 x double> %v229)
  %v252 = getelementptr i8, ptr %v198, i64 80
  %v253 = load double, ptr %v252, align 1
  %v254 = insertelement <1 x double> poison, double %v253, i32 0
  %v255 = shufflevector <1 x double> %v254, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v256 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v255, <8 x double> %v248, <8 x double> %v234)
  %v257 = getelementptr i8, ptr %v198, i64 144
  %v258 = load double, ptr %v257, align 1
  %v259 = insertelement <1 x double> poison, double %v258, i32 0
  %v260 = shufflevector <1 x double> %v259, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v261 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v260, <8 x double> %v248, <8 x double> %v239)
  %v262 = getelementptr i8, ptr %v198, i64 208
  %v263 = load double, ptr %v262, align 1
  %v264 = insertelement <1 x double> poison, double %v263, i32 0
  %v265 = shufflevector <1 x double> %v264, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v266 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v265, <8 x double> %v248, <8 x double> %v244)
  %v267 = getelementptr i8, ptr %v198, i64 24
  %v268 = load double, ptr %v267, align 1
  %v269 = getelementptr i8, ptr %v203, i64 192
  %v270 = load <8 x double>, ptr %v269, align 1
  %v271 = insertelement <1 x double> poison, double %v268, i32 0
  %v272 = shufflevector <1 x double> %v271, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v273 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v272, <8 x double> %v270, <8 x double> %v251)
  %v274 = getelementptr i8, ptr %v198, i64 88
  %v275 = load double, ptr %v274, align 1
  %v276 = insertelement <1 x double> poison, double %v275, i32 0
  %v277 = shufflevector <1 x double> %v276, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v278 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v277, <8 x double> %v270, <8 x double> %v256)
  %v279 = getelementptr i8, ptr %v198, i64 152
  %v280 = load double, ptr %v279, align 1
  %v281 = insertelement <1 x double> poison, double %v280, i32 0
  %v282 = shufflevector <1 x double> %v281, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v283 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v282, <8 x double> %v270, <8 x double> %v261)
  %v284 = getelementptr i8, ptr %v198, i64 216
  %v285 = load double, ptr %v284, align 1
  %v286 = insertelement <1 x double> poison, double %v285, i32 0
  %v287 = shufflevector <1 x double> %v286, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v288 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v287, <8 x double> %v270, <8 x double> %v266)
  %v289 = getelementptr i8, ptr %v198, i64 32
  %v290 = load double, ptr %v289, align 1
  %v291 = getelementptr i8, ptr %v203, i64 256
  %v292 = load <8 x double>, ptr %v291, align 1
  %v293 = insertelement <1 x double> poison, double %v290, i32 0
  %v294 = shufflevector <1 x double> %v293, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v295 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v294, <8 x double> %v292, <8 x double> %v273)
  %v296 = getelementptr i8, ptr %v198, i64 96
  %v297 = load double, ptr %v296, align 1
  %v298 = insertelement <1 x double> poison, double %v297, i32 0
  %v299 = shufflevector <1 x double> %v298, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v300 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v299, <8 x double> %v292, <8 x double> %v278)
  %v301 = getelementptr i8, ptr %v198, i64 160
  %v302 = load double, ptr %v301, align 1
  %v303 = insertelement <1 x double> poison, double %v302, i32 0
  %v304 = shufflevector <1 x double> %v303, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v305 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v304, <8 x double> %v292, <8 x double> %v283)
  %v306 = getelementptr i8, ptr %v198, i64 224
  %v307 = load double, ptr %v306, align 1
  %v308 = insertelement <1 x double> poison, double %v307, i32 0
  %v309 = shufflevector <1 x double> %v308, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v310 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v309, <8 x double> %v292, <8 x double> %v288)
  %v311 = getelementptr i8, ptr %v198, i64 40
  %v312 = load double, ptr %v311, align 1
  %v313 = getelementptr i8, ptr %v203, i64 320
  %v314 = load <8 x double>, ptr %v313, align 1
  %v315 = insertelement <1 x double> poison, double %v312, i32 0
  %v316 = shufflevector <1 x double> %v315, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v317 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v316, <8 x double> %v314, <8 x double> %v295)
  %v318 = getelementptr i8, ptr %v198, i64 104
  %v319 = load double, ptr %v318, align 1
  %v320 = insertelement <1 x double> poison, double %v319, i32 0
  %v321 = shufflevector <1 x double> %v320, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v322 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v321, <8 x double> %v314, <8 x double> %v300)
  %v323 = getelementptr i8, ptr %v198, i64 168
  %v324 = load double, ptr %v323, align 1
  %v325 = insertelement <1 x double> poison, double %v324, i32 0
  %v326 = shufflevector <1 x double> %v325, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v327 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v326, <8 x double> %v314, <8 x double> %v305)
  %v328 = getelementptr i8, ptr %v198, i64 232
  %v329 = load double, ptr %v328, align 1
  %v330 = insertelement <1 x double> poison, double %v329, i32 0
  %v331 = shufflevector <1 x double> %v330, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v332 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v331, <8 x double> %v314, <8 x double> %v310)
  %v333 = getelementptr i8, ptr %v198, i64 48
  %v334 = load double, ptr %v333, align 1
  %v335 = getelementptr i8, ptr %v203, i64 384
  %v336 = load <8 x double>, ptr %v335, align 1
  %v337 = insertelement <1 x double> poison, double %v334, i32 0
  %v338 = shufflevector <1 x double> %v337, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v339 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v338, <8 x double> %v336, <8 x double> %v317)
  %v340 = getelementptr i8, ptr %v198, i64 112
  %v341 = load double, ptr %v340, align 1
  %v342 = insertelement <1 x double> poison, double %v341, i32 0
  %v343 = shufflevector <1 x double> %v342, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v344 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v343, <8 x double> %v336, <8 x double> %v322)
  %v345 = getelementptr i8, ptr %v198, i64 176
  %v346 = load double, ptr %v345, align 1
  %v347 = insertelement <1 x double> poison, double %v346, i32 0
  %v348 = shufflevector <1 x double> %v347, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v349 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v348, <8 x double> %v336, <8 x double> %v327)
  %v350 = getelementptr i8, ptr %v198, i64 240
  %v351 = load double, ptr %v350, align 1
  %v352 = insertelement <1 x double> poison, double %v351, i32 0
  %v353 = shufflevector <1 x double> %v352, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v354 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v353, <8 x double> %v336, <8 x double> %v332)
  %v355 = getelementptr i8, ptr %v198, i64 56
  %v356 = load double, ptr %v355, align 1
  %v357 = getelementptr i8, ptr %v203, i64 448
  %v358 = load <8 x double>, ptr %v357, align 1
  %v359 = insertelement <1 x double> poison, double %v356, i32 0
  %v360 = shufflevector <1 x double> %v359, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v361 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v360, <8 x double> %v358, <8 x double> %v339)
  %v362 = getelementptr i8, ptr %v198, i64 120
  %v363 = load double, ptr %v362, align 1
  %v364 = insertelement <1 x double> poison, double %v363, i32 0
  %v365 = shufflevector <1 x double> %v364, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v366 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v365, <8 x double> %v358, <8 x double> %v344)
  %v367 = getelementptr i8, ptr %v198, i64 184
  %v368 = load double, ptr %v367, align 1
  %v369 = insertelement <1 x double> poison, double %v368, i32 0
  %v370 = shufflevector <1 x double> %v369, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v371 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v370, <8 x double> %v358, <8 x double> %v349)
  %v372 = getelementptr i8, ptr %v198, i64 248
  %v373 = load double, ptr %v372, align 1
  %v374 = insertelement <1 x double> poison, double %v373, i32 0
  %v375 = shufflevector <1 x double> %v374, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v376 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v375, <8 x double> %v358, <8 x double> %v354)
  %v377 = getelementptr i8, ptr %v203, i64 512
  %v378 = load <8 x double>, ptr %v377, align 1
  %v379 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v211, <8 x double> %v378, <8 x double> %v361)
  %v380 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v216, <8 x double> %v378, <8 x double> %v366)
  %v381 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v221, <8 x double> %v378, <8 x double> %v371)
  %v382 = getelementptr i8, ptr %v198, i64 256
  %v383 = load double, ptr %v382, align 1
  %v384 = insertelement <1 x double> poison, double %v383, i32 0
  %v385 = shufflevector <1 x double> %v384, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v386 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v385, <8 x double> %v378, <8 x double> %v376)
  %v387 = getelementptr i8, ptr %v203, i64 576
  %v388 = load <8 x double>, ptr %v387, align 1
  %v389 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v233, <8 x double> %v388, <8 x double> %v379)
  %v390 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v238, <8 x double> %v388, <8 x double> %v380)
  %v391 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v243, <8 x double> %v388, <8 x double> %v381)
  %v392 = getelementptr i8, ptr %v198, i64 264
  %v393 = load double, ptr %v392, align 1
  %v394 = insertelement <1 x double> poison, double %v393, i32 0
  %v395 = shufflevector <1 x double> %v394, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v396 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v395, <8 x double> %v388, <8 x double> %v386)
  %v397 = getelementptr i8, ptr %v203, i64 640
  %v398 = load <8 x double>, ptr %v397, align 1
  %v399 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v255, <8 x double> %v398, <8 x double> %v389)
  %v400 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v260, <8 x double> %v398, <8 x double> %v390)
  %v401 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v265, <8 x double> %v398, <8 x double> %v391)
  %v402 = getelementptr i8, ptr %v198, i64 272
  %v403 = load double, ptr %v402, align 1
  %v404 = insertelement <1 x double> poison, double %v403, i32 0
  %v405 = shufflevector <1 x double> %v404, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v406 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v405, <8 x double> %v398, <8 x double> %v396)
  %v407 = getelementptr i8, ptr %v203, i64 704
  %v408 = load <8 x double>, ptr %v407, align 1
  %v409 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v277, <8 x double> %v408, <8 x double> %v399)
  %v410 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v282, <8 x double> %v408, <8 x double> %v400)
  %v411 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v287, <8 x double> %v408, <8 x double> %v401)
  %v412 = getelementptr i8, ptr %v198, i64 280
  %v413 = load double, ptr %v412, align 1
  %v414 = insertelement <1 x double> poison, double %v413, i32 0
  %v415 = shufflevector <1 x double> %v414, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v416 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v415, <8 x double> %v408, <8 x double> %v406)
  %v417 = getelementptr i8, ptr %v203, i64 768
  %v418 = load <8 x double>, ptr %v417, align 1
  %v419 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v299, <8 x double> %v418, <8 x double> %v409)
  %v420 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v304, <8 x double> %v418, <8 x double> %v410)
  %v421 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v309, <8 x double> %v418, <8 x double> %v411)
  %v422 = getelementptr i8, ptr %v198, i64 288
  %v423 = load double, ptr %v422, align 1
  %v424 = insertelement <1 x double> poison, double %v423, i32 0
  %v425 = shufflevector <1 x double> %v424, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v426 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v425, <8 x double> %v418, <8 x double> %v416)
  %v427 = getelementptr i8, ptr %v203, i64 832
  %v428 = load <8 x double>, ptr %v427, align 1
  %v429 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v321, <8 x double> %v428, <8 x double> %v419)
  %v430 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v326, <8 x double> %v428, <8 x double> %v420)
  %v431 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v331, <8 x double> %v428, <8 x double> %v421)
  %v432 = getelementptr i8, ptr %v198, i64 296
  %v433 = load double, ptr %v432, align 1
  %v434 = insertelement <1 x double> poison, double %v433, i32 0
  %v435 = shufflevector <1 x double> %v434, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v436 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v435, <8 x double> %v428, <8 x double> %v426)
  %v437 = getelementptr i8, ptr %v203, i64 896
  %v438 = load <8 x double>, ptr %v437, align 1
  %v439 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v343, <8 x double> %v438, <8 x double> %v429)
  %v440 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v348, <8 x double> %v438, <8 x double> %v430)
  %v441 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v353, <8 x double> %v438, <8 x double> %v431)
  %v442 = getelementptr i8, ptr %v198, i64 304
  %v443 = load double, ptr %v442, align 1
  %v444 = insertelement <1 x double> poison, double %v443, i32 0
  %v445 = shufflevector <1 x double> %v444, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v446 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v445, <8 x double> %v438, <8 x double> %v436)
  %v447 = getelementptr i8, ptr %v203, i64 960
  %v448 = load <8 x double>, ptr %v447, align 1
  %v449 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v365, <8 x double> %v448, <8 x double> %v439)
  %v450 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v370, <8 x double> %v448, <8 x double> %v440)
  %v451 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v375, <8 x double> %v448, <8 x double> %v441)
  %v452 = getelementptr i8, ptr %v198, i64 312
  %v453 = load double, ptr %v452, align 1
  %v454 = insertelement <1 x double> poison, double %v453, i32 0
  %v455 = shufflevector <1 x double> %v454, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v456 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v455, <8 x double> %v448, <8 x double> %v446)
  %v457 = getelementptr i8, ptr %v203, i64 1024
  %v458 = load <8 x double>, ptr %v457, align 1
  %v459 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v216, <8 x double> %v458, <8 x double> %v449)
  %v460 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v221, <8 x double> %v458, <8 x double> %v450)
  %v461 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v385, <8 x double> %v458, <8 x double> %v451)
  %v462 = getelementptr i8, ptr %v198, i64 320
  %v463 = load double, ptr %v462, align 1
  %v464 = insertelement <1 x double> poison, double %v463, i32 0
  %v465 = shufflevector <1 x double> %v464, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v466 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v465, <8 x double> %v458, <8 x double> %v456)
  %v467 = getelementptr i8, ptr %v203, i64 1088
  %v468 = load <8 x double>, ptr %v467, align 1
  %v469 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v238, <8 x double> %v468, <8 x double> %v459)
  %v470 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v243, <8 x double> %v468, <8 x double> %v460)
  %v471 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v395, <8 x double> %v468, <8 x double> %v461)
  %v472 = getelementptr i8, ptr %v198, i64 328
  %v473 = load double, ptr %v472, align 1
  %v474 = insertelement <1 x double> poison, double %v473, i32 0
  %v475 = shufflevector <1 x double> %v474, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v476 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v475, <8 x double> %v468, <8 x double> %v466)
  %v477 = getelementptr i8, ptr %v203, i64 1152
  %v478 = load <8 x double>, ptr %v477, align 1
  %v479 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v260, <8 x double> %v478, <8 x double> %v469)
  %v480 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v265, <8 x double> %v478, <8 x double> %v470)
  %v481 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v405, <8 x double> %v478, <8 x double> %v471)
  %v482 = getelementptr i8, ptr %v198, i64 336
  %v483 = load double, ptr %v482, align 1
  %v484 = insertelement <1 x double> poison, double %v483, i32 0
  %v485 = shufflevector <1 x double> %v484, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v486 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v485, <8 x double> %v478, <8 x double> %v476)
  %v487 = getelementptr i8, ptr %v203, i64 1216
  %v488 = load <8 x double>, ptr %v487, align 1
  %v489 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v282, <8 x double> %v488, <8 x double> %v479)
  %v490 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v287, <8 x double> %v488, <8 x double> %v480)
  %v491 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v415, <8 x double> %v488, <8 x double> %v481)
  %v492 = getelementptr i8, ptr %v198, i64 344
  %v493 = load double, ptr %v492, align 1
  %v494 = insertelement <1 x double> poison, double %v493, i32 0
  %v495 = shufflevector <1 x double> %v494, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v496 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v495, <8 x double> %v488, <8 x double> %v486)
  %v497 = getelementptr i8, ptr %v203, i64 1280
  %v498 = load <8 x double>, ptr %v497, align 1
  %v499 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v304, <8 x double> %v498, <8 x double> %v489)
  %v500 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v309, <8 x double> %v498, <8 x double> %v490)
  %v501 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v425, <8 x double> %v498, <8 x double> %v491)
  %v502 = getelementptr i8, ptr %v198, i64 352
  %v503 = load double, ptr %v502, align 1
  %v504 = insertelement <1 x double> poison, double %v503, i32 0
  %v505 = shufflevector <1 x double> %v504, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v506 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v505, <8 x double> %v498, <8 x double> %v496)
  %v507 = getelementptr i8, ptr %v203, i64 1344
  %v508 = load <8 x double>, ptr %v507, align 1
  %v509 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v326, <8 x double> %v508, <8 x double> %v499)
  %v510 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v331, <8 x double> %v508, <8 x double> %v500)
  %v511 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v435, <8 x double> %v508, <8 x double> %v501)
  %v512 = getelementptr i8, ptr %v198, i64 360
  %v513 = load double, ptr %v512, align 1
  %v514 = insertelement <1 x double> poison, double %v513, i32 0
  %v515 = shufflevector <1 x double> %v514, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v516 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v515, <8 x double> %v508, <8 x double> %v506)
  %v517 = getelementptr i8, ptr %v203, i64 1408
  %v518 = load <8 x double>, ptr %v517, align 1
  %v519 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v348, <8 x double> %v518, <8 x double> %v509)
  %v520 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v353, <8 x double> %v518, <8 x double> %v510)
  %v521 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v445, <8 x double> %v518, <8 x double> %v511)
  %v522 = getelementptr i8, ptr %v198, i64 368
  %v523 = load double, ptr %v522, align 1
  %v524 = insertelement <1 x double> poison, double %v523, i32 0
  %v525 = shufflevector <1 x double> %v524, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v526 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v525, <8 x double> %v518, <8 x double> %v516)
  %v527 = getelementptr i8, ptr %v203, i64 1472
  %v528 = load <8 x double>, ptr %v527, align 1
  %v529 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v370, <8 x double> %v528, <8 x double> %v519)
  %v530 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v375, <8 x double> %v528, <8 x double> %v520)
  %v531 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v455, <8 x double> %v528, <8 x double> %v521)
  %v532 = getelementptr i8, ptr %v198, i64 376
  %v533 = load double, ptr %v532, align 1
  %v534 = insertelement <1 x double> poison, double %v533, i32 0
  %v535 = shufflevector <1 x double> %v534, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v536 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v535, <8 x double> %v528, <8 x double> %v526)
  store <8 x double> %v529, ptr %v181
  store <8 x double> %v530, ptr %v182
  store <8 x double> %v531, ptr %v183
  store <8 x double> %v536, ptr %v184
  %v537 = add nsw i64 %v188, 1
  store i64 %v537, ptr %v185
  br label %b186
b187:
  %v538 = load <8 x double>, ptr %v181
  %v539 = load <8 x double>, ptr %v182
  %v540 = load <8 x double>, ptr %v183
  %v541 = load <8 x double>, ptr %v184
  %v545 = getelementptr i8, ptr %v544, i64 %v200
  store <8 x double> %v538, ptr %v545, align 1
  %v546 = getelementptr i8, ptr %v545, i64 64
  store <8 x double> %v539, ptr %v546, align 1
  %v547 = getelementptr i8, ptr %v545, i64 128
  store <8 x double> %v540, ptr %v547, align 1
  %v548 = getelementptr i8, ptr %v545, i64 192
  store <8 x double> %v541, ptr %v548, align 1
  %v549 = add nsw i64 %v178, 1
  store i64 %v549, ptr %v175
  br label %b176
b177:
  %v550 = add nsw i64 %v172, 1
  store i64 %v550, ptr %v169
  br label %b170
b171:
  %v551 = add nsw i64 %v28, 1
  store i64 %v551, ptr %v25
  br label %b26
b27:
  br label %b2
b2:
  %v552 = load i64, ptr %v0
  ret i64 %v552
b553:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
