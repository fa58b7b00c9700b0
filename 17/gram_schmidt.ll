declare {i64, i1} @llvm.umul.with.overflow.i64(i64, i64)
@thalweg_memory = external global i64
declare i64 @thalweg_acquire(i64, ptr, i64, ptr)
declare i1 @thalweg_claim(i64, i64)
declare i64 @thalweg_poll(i64)
declare double @llvm.fma.f64(double, double, double)
declare double @llvm.sqrt.f64(double)
declare <8 x double> @llvm.fma.v8f64(<8 x double>, <8 x double>, <8 x double>)
declare i64 @llvm.smin.i64(i64, i64)
declare <8 x double> @llvm.masked.load.v8f64.p0(ptr, i32, <8 x i1>, <8 x double>)
declare void @llvm.masked.store.v8f64.p0(<8 x double>, ptr, i32, <8 x i1>)
declare i64 @thalweg_fork(i64, i64, i64, i64, i64, i64)
declare void @thalweg_retain(i64)
declare void @thalweg_release(i64)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v38 = alloca i1
  %v58 = alloca i64
  store i64 0, ptr %v58
  %v70 = alloca i64
  %v81 = alloca i64
  %v104 = alloca i64
  store i64 0, ptr %v104
  %v116 = alloca i64
  %v125 = alloca i64
  %v134 = alloca i64
  %v151 = alloca double
  %v152 = alloca i64
  %v197 = alloca i64
  %v271 = alloca i64
  %v320 = alloca [5 x i64], align 64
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
  %v23 = icmp eq i64 %v16, 30
  %v24 = and i1 true, %v23
  %v25 = icmp eq i64 %v18, 160
  %v26 = icmp slt i64 30, 2
  %v27 = or i1 %v25, %v26
  %v28 = icmp eq i64 600, 0
  %v29 = or i1 %v27, %v28
  %v30 = and i1 %v24, %v29
  %v31 = icmp eq i64 %v20, 20
  %v32 = and i1 %v30, %v31
  %v33 = icmp eq i64 %v22, 8
  %v34 = icmp slt i64 20, 2
  %v35 = or i1 %v33, %v34
  %v36 = or i1 %v35, %v28
  %v37 = and i1 %v32, %v36
  store i1 %v37, ptr %v38
  %v39 = load i1, ptr %v38
  %v40 = xor i1 %v39, -1
  br i1 %v40, label %b41, label %b42, !prof !0
b41:
  ret i64 -1
b43:
  br label %b42
b42:
  %v44 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 8, i64 30)
  %v45 = extractvalue {i64, i1} %v44, 0
  %v46 = extractvalue {i64, i1} %v44, 1
  %v47 = xor i1 %v46, -1
  %v48 = icmp sge i64 30, 0
  %v49 = and i1 %v47, %v48
  %v50 = and i1 true, %v49
  %v51 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 %v45, i64 20)
  %v52 = extractvalue {i64, i1} %v51, 0
  %v53 = extractvalue {i64, i1} %v51, 1
  %v54 = xor i1 %v53, -1
  %v55 = icmp sge i64 20, 0
  %v56 = and i1 %v54, %v55
  %v57 = and i1 %v50, %v56
  %v59 = select i1 %v57, i64 %v52, i64 -1
  %v60 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v58, i64 %v59, ptr null)
  %v61 = icmp eq i64 %v60, 0
  br i1 %v61, label %b62, label %b63, !prof !0
b62:
  %v64 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v64, label %b65, label %b66
b65:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b66
b66:
  store i64 -3, ptr %v0
  br label %b2
b67:
  br label %b63
b63:
  %v68 = inttoptr i64 %v60 to ptr
  %v69 = getelementptr i8, ptr %v68, i64 64
  store i64 0, ptr %v70
  br label %b71
b71:
  %v73 = load i64, ptr %v70
  %v74 = icmp sge i64 %v73, 18
  br i1 %v74, label %b72, label %b75
b75:
  %v76 = mul i64 %v73, 256
  %v77 = getelementptr i8, ptr %v6, i64 %v76
  %v78 = load <32 x double>, ptr %v77, align 1
  %v79 = getelementptr i8, ptr %v69, i64 %v76
  store <32 x double> %v78, ptr %v79, align 1
  %v80 = add nsw i64 %v73, 1
  store i64 %v80, ptr %v70
  br label %b71
b72:
  store i64 576, ptr %v81
  br label %b82
b82:
  %v84 = load i64, ptr %v81
  %v85 = icmp sge i64 %v84, 600
  br i1 %v85, label %b83, label %b86
b86:
  %v87 = mul i64 %v84, 8
  %v88 = getelementptr i8, ptr %v6, i64 %v87
  %v89 = load <8 x double>, ptr %v88, align 1
  %v90 = getelementptr i8, ptr %v69, i64 %v87
  store <8 x double> %v89, ptr %v90, align 1
  %v91 = add nsw i64 %v84, 8
  store i64 %v91, ptr %v81
  br label %b82
b83:
  %v92 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 8, i64 20)
  %v93 = extractvalue {i64, i1} %v92, 0
  %v94 = extractvalue {i64, i1} %v92, 1
  %v95 = xor i1 %v94, -1
  %v96 = and i1 %v95, %v55
  %v97 = and i1 true, %v96
  %v98 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 %v93, i64 20)
  %v99 = extractvalue {i64, i1} %v98, 0
  %v100 = extractvalue {i64, i1} %v98, 1
  %v101 = xor i1 %v100, -1
  %v102 = and i1 %v101, %v55
  %v103 = and i1 %v97, %v102
  %v105 = select i1 %v103, i64 %v99, i64 -1
  %v106 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v104, i64 %v105, ptr null)
  %v107 = icmp eq i64 %v106, 0
  br i1 %v107, label %b108, label %b109, !prof !0
b108:
  %v110 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v110, label %b111, label %b112
b111:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b112
b112:
  store i64 -3, ptr %v0
  br label %b2
b113:
  br label %b109
b109:
  %v114 = inttoptr i64 %v106 to ptr
  %v115 = getelementptr i8, ptr %v114, i64 64
  store i64 0, ptr %v116
  br label %b117
b117:
  %v119 = load i64, ptr %v116
  %v120 = icmp sge i64 %v119, 12
  br i1 %v120, label %b118, label %b121
b121:
  %v122 = mul i64 %v119, 256
  %v123 = getelementptr i8, ptr %v115, i64 %v122
  store <32 x double> splat (double 0x0000000000000000), ptr %v123, align 1
  %v124 = add nsw i64 %v119, 1
  store i64 %v124, ptr %v116
  br label %b117
b118:
  store i64 384, ptr %v125
  br label %b126
b126:
  %v128 = load i64, ptr %v125
  %v129 = icmp sge i64 %v128, 400
  br i1 %v129, label %b127, label %b130
b130:
  %v131 = mul i64 %v128, 8
  %v132 = getelementptr i8, ptr %v115, i64 %v131
  store <8 x double> splat (double 0x0000000000000000), ptr %v132, align 1
  %v133 = add nsw i64 %v128, 8
  store i64 %v133, ptr %v125
  br label %b126
b127:
  store i64 0, ptr %v134
  %v321 = getelementptr i8, ptr %v320, i64 8
  %v322 = getelementptr i8, ptr %v320, i64 16
  %v323 = getelementptr i8, ptr %v320, i64 24
  %v324 = getelementptr i8, ptr %v320, i64 32
  %v335 = ptrtoint ptr %v320 to i64
  br label %b135
b135:
  %v137 = load i64, ptr %v134
  %v138 = icmp sge i64 %v137, 20
  br i1 %v138, label %b136, label %b139
b139:
  %v140 = load i64, ptr %v1
  %v141 = sub i64 %v140, 246
  store i64 %v141, ptr %v1
  %v142 = load i64, ptr %v1
  %v143 = icmp slt i64 %v142, 0
  br i1 %v143, label %b144, label %b145, !prof !0
b144:
  store i64 524288, ptr %v1
  %v146 = call i64 @thalweg_poll(i64 %a0)
  %v147 = icmp slt i64 %v146, 0
  br i1 %v147, label %b148, label %b149
b148:
  store i64 %v146, ptr %v0
  br label %b2
b150:
  br label %b149
b149:
  br label %b145
b145:
  store double 0x0000000000000000, ptr %v151
  store i64 0, ptr %v152
  %v159 = mul i64 %v137, 8
  %v161 = getelementptr i8, ptr %v69, i64 %v159
  br label %b153
b153:
  %v155 = load i64, ptr %v152
  %v156 = icmp sge i64 %v155, 30
  br i1 %v156, label %b154, label %b157
b157:
  %v158 = load double, ptr %v151
  %v160 = mul i64 %v155, 160
  %v162 = getelementptr i8, ptr %v161, i64 %v160
  %v163 = load double, ptr %v162, align 1
  %v164 = call double @llvm.fma.f64(double %v163, double %v163, double %v158)
  store double %v164, ptr %v151
  %v165 = add nsw i64 %v155, 1
  store i64 %v165, ptr %v152
  br label %b153
b154:
  %v166 = load double, ptr %v151
  %v167 = call double @llvm.sqrt.f64(double %v166)
  %v168 = mul i64 %v137, 168
  %v169 = getelementptr i8, ptr %v115, i64 %v168
  store double %v167, ptr %v169, align 1
  %v170 = getelementptr i8, ptr %v161, i64 3520
  %v171 = getelementptr i8, ptr %v170, i64 160
  %v172 = getelementptr i8, ptr %v170, i64 320
  %v173 = getelementptr i8, ptr %v170, i64 480
  %v174 = getelementptr i8, ptr %v170, i64 640
  %v175 = getelementptr i8, ptr %v170, i64 800
  %v176 = getelementptr i8, ptr %v170, i64 960
  %v177 = getelementptr i8, ptr %v170, i64 1120
  %v178 = load double, ptr %v170, align 1
  %v179 = load double, ptr %v171, align 1
  %v180 = load double, ptr %v172, align 1
  %v181 = load double, ptr %v173, align 1
  %v182 = load double, ptr %v174, align 1
  %v183 = load double, ptr %v175, align 1
  %v184 = load double, ptr %v176, align 1
  %v185 = load double, ptr %v177, align 1
  %v186 = insertelement <8 x double> poison, double %v178, i32 0
  %v187 = insertelement <8 x double> %v186, double %v179, i32 1
  %v188 = insertelement <8 x double> %v187, double %v180, i32 2
  %v189 = insertelement <8 x double> %v188, double %v181, i32 3
  %v190 = insertelement <8 x double> %v189, double %v182, i32 4
  %v191 = insertelement <8 x double> %v190, double %v183, i32 5
  %v192 = insertelement <8 x double> %v191, double %v184, i32 6
  %v193 = insertelement <8 x double> %v192, double %v185, i32 7
  %v194 = insertelement <1 x double> poison, double %v167, i32 0
  %v195 = shufflevector <1 x double> %v194, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v196 = fdiv <8 x double> %v193, %v195
  store i64 0, ptr %v197
  %v252 = shufflevector <1 x double> %v194, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b198
b198:
  %v200 = load i64, ptr %v197
  %v201 = icmp sge i64 %v200, 1
  br i1 %v201, label %b199, label %b202
b202:
  %v203 = mul i64 %v200, 2560
  %v204 = getelementptr i8, ptr %v161, i64 %v203
  %v205 = getelementptr i8, ptr %v204, i64 160
  %v206 = getelementptr i8, ptr %v204, i64 320
  %v207 = getelementptr i8, ptr %v204, i64 480
  %v208 = getelementptr i8, ptr %v204, i64 640
  %v209 = getelementptr i8, ptr %v204, i64 800
  %v210 = getelementptr i8, ptr %v204, i64 960
  %v211 = getelementptr i8, ptr %v204, i64 1120
  %v212 = getelementptr i8, ptr %v204, i64 1280
  %v213 = getelementptr i8, ptr %v204, i64 1440
  %v214 = getelementptr i8, ptr %v204, i64 1600
  %v215 = getelementptr i8, ptr %v204, i64 1760
  %v216 = getelementptr i8, ptr %v204, i64 1920
  %v217 = getelementptr i8, ptr %v204, i64 2080
  %v218 = getelementptr i8, ptr %v204, i64 2240
  %v219 = getelementptr i8, ptr %v204, i64 2400
  %v220 = load double, ptr %v204, align 1
  %v221 = load double, ptr %v205, align 1
  %v222 = load double, ptr %v206, align 1
  %v223 = load double, ptr %v207, align 1
  %v224 = load double, ptr %v208, align 1
  %v225 = load double, ptr %v209, align 1
  %v226 = load double, ptr %v210, align 1
  %v227 = load double, ptr %v211, align 1
  %v228 = load double, ptr %v212, align 1
  %v229 = load double, ptr %v213, align 1
  %v230 = load double, ptr %v214, align 1
  %v231 = load double, ptr %v215, align 1
  %v232 = load double, ptr %v216, align 1
  %v233 = load double, ptr %v217, align 1
  %v234 = load double, ptr %v218, align 1
  %v235 = load double, ptr %v219, align 1
  %v236 = insertelement <16 x double> poison, double %v220, i32 0
  %v237 = insertelement <16 x double> %v236, double %v221, i32 1
  %v238 = insertelement <16 x double> %v237, double %v222, i32 2
  %v239 = insertelement <16 x double> %v238, double %v223, i32 3
  %v240 = insertelement <16 x double> %v239, double %v224, i32 4
  %v241 = insertelement <16 x double> %v240, double %v225, i32 5
  %v242 = insertelement <16 x double> %v241, double %v226, i32 6
  %v243 = insertelement <16 x double> %v242, double %v227, i32 7
  %v244 = insertelement <16 x double> %v243, double %v228, i32 8
  %v245 = insertelement <16 x double> %v244, double %v229, i32 9
  %v246 = insertelement <16 x double> %v245, double %v230, i32 10
  %v247 = insertelement <16 x double> %v246, double %v231, i32 11
  %v248 = insertelement <16 x double> %v247, double %v232, i32 12
  %v249 = insertelement <16 x double> %v248, double %v233, i32 13
  %v250 = insertelement <16 x double> %v249, double %v234, i32 14
  %v251 = insertelement <16 x double> %v250, double %v235, i32 15
  %v253 = fdiv <16 x double> %v251, %v252
  %v254 = extractelement <16 x double> %v253, i32 0
  store double %v254, ptr %v204, align 1
  %v255 = extractelement <16 x double> %v253, i32 1
  store double %v255, ptr %v205, align 1
  %v256 = extractelement <16 x double> %v253, i32 2
  store double %v256, ptr %v206, align 1
  %v257 = extractelement <16 x double> %v253, i32 3
  store double %v257, ptr %v207, align 1
  %v258 = extractelement <16 x double> %v253, i32 4
  store double %v258, ptr %v208, align 1
  %v259 = extractelement <16 x double> %v253, i32 5
  store double %v259, ptr %v209, align 1
  %v260 = extractelement <16 x double> %v253, i32 6
  store double %v260, ptr %v210, align 1
  %v261 = extractelement <16 x double> %v253, i32 7
  store double %v261, ptr %v211, align 1
  %v262 = extractelement <16 x double> %v253, i32 8
  store double %v262, ptr %v212, align 1
  %v263 = extractelement <16 x double> %v253, i32 9
  store double %v263, ptr %v213, align 1
  %v264 = extractelement <16 x double> %v253, i32 10
  store double %v264, ptr %v214, align 1
  %v265 = extractelement <16 x double> %v253, i32 11
  store double %v265, ptr %v215, align 1
  %v266 = extractelement <16 x double> %v253, i32 12
  store double %v266, ptr %v216, align 1
  %v267 = extractelement <16 x double> %v253, i32 13
  store double %v267, ptr %v217, align 1
  %v268 = extractelement <16 x double> %v253, i32 14
  store double %v268, ptr %v218, align 1
  %v269 = extractelement <16 x double> %v253, i32 15
  store double %v269, ptr %v219, align 1
  %v270 = add nsw i64 %v200, 1
  store i64 %v270, ptr %v197
  br label %b198
b199:
  store i64 16, ptr %v271
  br label %b272
b272:
  %v274 = load i64, ptr %v271
  %v275 = icmp sge i64 %v274, 24
  br i1 %v275, label %b273, label %b276
b276:
  %v277 = mul i64 %v274, 160
  %v278 = getelementptr i8, ptr %v161, i64 %v277
  %v279 = getelementptr i8, ptr %v278, i64 160
  %v280 = getelementptr i8, ptr %v278, i64 320
  %v281 = getelementptr i8, ptr %v278, i64 480
  %v282 = getelementptr i8, ptr %v278, i64 640
  %v283 = getelementptr i8, ptr %v278, i64 800
  %v284 = getelementptr i8, ptr %v278, i64 960
  %v285 = getelementptr i8, ptr %v278, i64 1120
  %v286 = load double, ptr %v278, align 1
  %v287 = load double, ptr %v279, align 1
  %v288 = load double, ptr %v280, align 1
  %v289 = load double, ptr %v281, align 1
  %v290 = load double, ptr %v282, align 1
  %v291 = load double, ptr %v283, align 1
  %v292 = load double, ptr %v284, align 1
  %v293 = load double, ptr %v285, align 1
  %v294 = insertelement <8 x double> poison, double %v286, i32 0
  %v295 = insertelement <8 x double> %v294, double %v287, i32 1
  %v296 = insertelement <8 x double> %v295, double %v288, i32 2
  %v297 = insertelement <8 x double> %v296, double %v289, i32 3
  %v298 = insertelement <8 x double> %v297, double %v290, i32 4
  %v299 = insertelement <8 x double> %v298, double %v291, i32 5
  %v300 = insertelement <8 x double> %v299, double %v292, i32 6
  %v301 = insertelement <8 x double> %v300, double %v293, i32 7
  %v302 = fdiv <8 x double> %v301, %v195
  %v303 = extractelement <8 x double> %v302, i32 0
  store double %v303, ptr %v278, align 1
  %v304 = extractelement <8 x double> %v302, i32 1
  store double %v304, ptr %v279, align 1
  %v305 = extractelement <8 x double> %v302, i32 2
  store double %v305, ptr %v280, align 1
  %v306 = extractelement <8 x double> %v302, i32 3
  store double %v306, ptr %v281, align 1
  %v307 = extractelement <8 x double> %v302, i32 4
  store double %v307, ptr %v282, align 1
  %v308 = extractelement <8 x double> %v302, i32 5
  store double %v308, ptr %v283, align 1
  %v309 = extractelement <8 x double> %v302, i32 6
  store double %v309, ptr %v284, align 1
  %v310 = extractelement <8 x double> %v302, i32 7
  store double %v310, ptr %v285, align 1
  %v311 = add nsw i64 %v274, 8
  store i64 %v311, ptr %v271
  br label %b272
b273:
  %v312 = extractelement <8 x double> %v196, i32 0
  store double %v312, ptr %v170, align 1
  %v313 = extractelement <8 x double> %v196, i32 1
  store double %v313, ptr %v171, align 1
  %v314 = extractelement <8 x double> %v196, i32 2
  store double %v314, ptr %v172, align 1
  %v315 = extractelement <8 x double> %v196, i32 3
  store double %v315, ptr %v173, align 1
  %v316 = extractelement <8 x double> %v196, i32 4
  store double %v316, ptr %v174, align 1
  %v317 = extractelement <8 x double> %v196, i32 5
  store double %v317, ptr %v175, align 1
  %v318 = extractelement <8 x double> %v196, i32 6
  store double %v318, ptr %v176, align 1
  %v319 = extractelement <8 x double> %v196, i32 7
  store double %v319, ptr %v177, align 1
  store ptr %v69, ptr %v320
  store i64 %v60, ptr %v321
  store ptr %v115, ptr %v322
  store i64 %v106, ptr %v323
  store i64 %v137, ptr %v324
  %v325 = mul i64 %v137, -1
  %v326 = ashr i64 %v325, 3
  %v327 = mul i64 %v326, 8
  %v328 = sub i64 %v325, %v327
  %v329 = icmp sge i64 %v328, 6
  %v330 = zext i1 %v329 to i64
  %v331 = add i64 %v326, %v330
  %v332 = add i64 %v331, 3
  %v333 = mul i64 %v331, 1270
  %v334 = add i64 %v333, 3810
  %v336 = icmp sgt i64 %v332, 0
  br i1 %v336, label %b337, label %b338
b337:
  %v339 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task1_line126 to i64), i64 %v335, i64 %a0, i64 %v332, i64 %v334, i64 1)
  %v340 = icmp ne i64 %v339, 0
  br i1 %v340, label %b341, label %b342, !prof !0
b341:
  store i64 %v339, ptr %v0
  br label %b2
b343:
  br label %b342
b342:
  br label %b338
b338:
  %v344 = add nsw i64 %v137, 1
  store i64 %v344, ptr %v134
  br label %b135
b136:
  call void @thalweg_retain(i64 %v60)
  %v345 = getelementptr i8, ptr %v3, i64 112
  store i64 %v60, ptr %v345
  %v346 = getelementptr i8, ptr %v3, i64 120
  store ptr %v69, ptr %v346
  %v347 = getelementptr i8, ptr %v3, i64 128
  store i64 30, ptr %v347
  %v348 = getelementptr i8, ptr %v3, i64 136
  store i64 20, ptr %v348
  %v349 = getelementptr i8, ptr %v3, i64 144
  store i64 160, ptr %v349
  %v350 = getelementptr i8, ptr %v3, i64 152
  store i64 8, ptr %v350
  call void @thalweg_retain(i64 %v106)
  %v351 = getelementptr i8, ptr %v3, i64 160
  store i64 %v106, ptr %v351
  %v352 = getelementptr i8, ptr %v3, i64 168
  store ptr %v115, ptr %v352
  %v353 = getelementptr i8, ptr %v3, i64 176
  store i64 20, ptr %v353
  %v354 = getelementptr i8, ptr %v3, i64 184
  store i64 20, ptr %v354
  %v355 = getelementptr i8, ptr %v3, i64 192
  store i64 160, ptr %v355
  %v356 = getelementptr i8, ptr %v3, i64 200
  store i64 8, ptr %v356
  store i64 0, ptr %v0
  br label %b2
b357:
  br label %b2
b2:
  %v358 = load i64, ptr %v58
  %v359 = icmp ne i64 %v358, 0
  br i1 %v359, label %b360, label %b361
b360:
  call void @thalweg_release(i64 %v358)
  br label %b361
b361:
  %v362 = load i64, ptr %v104
  %v363 = icmp ne i64 %v362, 0
  br i1 %v363, label %b364, label %b365
b364:
  call void @thalweg_release(i64 %v362)
  br label %b365
b365:
  %v366 = load i64, ptr %v0
  ret i64 %v366
b367:
  unreachable
}
define internal i64 @task1_line126(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v15 = alloca i64
  %v49 = alloca <8 x double>
  %v50 = alloca i64
  %v76 = alloca i64
  %v104 = alloca <8 x double>
  %v105 = alloca i64
  %v127 = alloca i64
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
  %v12 = load i64, ptr %v11
  %v13 = add i64 0, %a2
  %v14 = add i64 0, %a3
  store i64 %v13, ptr %v15
  %v44 = add i64 %v12, 9
  %v57 = mul i64 %v12, 8
  %v59 = getelementptr i8, ptr %v4, i64 %v57
  %v72 = mul i64 %v12, 168
  %v73 = getelementptr i8, ptr %v8, i64 %v72
  %v94 = add i64 %v12, 1
  %v96 = trunc <8 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7> to <8 x i32>
  %v124 = mul i64 %v12, 160
  %v125 = getelementptr i8, ptr %v8, i64 %v124
  br label %b16
b16:
  %v18 = load i64, ptr %v15
  %v19 = icmp sge i64 %v18, %v14
  br i1 %v19, label %b17, label %b20
b20:
  %v21 = sub i64 %v18, 0
  %v22 = load i64, ptr %v1
  %v23 = sub i64 %v22, 1269
  store i64 %v23, ptr %v1
  %v24 = load i64, ptr %v1
  %v25 = icmp slt i64 %v24, 0
  br i1 %v25, label %b26, label %b27, !prof !0
b26:
  store i64 524288, ptr %v1
  %v28 = call i64 @thalweg_poll(i64 %a1)
  %v29 = icmp slt i64 %v28, 0
  br i1 %v29, label %b30, label %b31
b30:
  %v32 = inttoptr i64 %a1 to ptr
  %v33 = load atomic i64, ptr %v32 seq_cst, align 8
  %v34 = icmp slt i64 %v33, 0
  %v35 = getelementptr i8, ptr %v32, i64 64
  %v36 = load atomic i64, ptr %v35 seq_cst, align 8
  %v37 = icmp sle i64 %v36, %v21
  %v38 = and i1 %v34, %v37
  br i1 %v38, label %b39, label %b40
b39:
  store i64 %v28, ptr %v0
  br label %b2
b41:
  br label %b40
b40:
  br label %b31
b31:
  br label %b27
b27:
  %v43 = mul i64 %v18, 8
  %v45 = add i64 %v44, %v43
  %v46 = icmp sle i64 %v45, 20
  br i1 %v46, label %b47, label %b48
b47:
  store <8 x double> splat (double 0x0000000000000000), ptr %v49
  store i64 0, ptr %v50
  %v62 = mul i64 %v18, 64
  %v63 = getelementptr i8, ptr %v59, i64 %v62
  br label %b51
b51:
  %v53 = load i64, ptr %v50
  %v54 = icmp sge i64 %v53, 30
  br i1 %v54, label %b52, label %b55
b55:
  %v56 = load <8 x double>, ptr %v49
  %v58 = mul i64 %v53, 160
  %v60 = getelementptr i8, ptr %v59, i64 %v58
  %v61 = load double, ptr %v60, align 1
  %v64 = getelementptr i8, ptr %v63, i64 %v58
  %v65 = getelementptr i8, ptr %v64, i64 8
  %v66 = load <8 x double>, ptr %v65, align 1
  %v67 = insertelement <1 x double> poison, double %v61, i32 0
  %v68 = shufflevector <1 x double> %v67, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v69 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v68, <8 x double> %v66, <8 x double> %v56)
  store <8 x double> %v69, ptr %v49
  %v70 = add nsw i64 %v53, 1
  store i64 %v70, ptr %v50
  br label %b51
b52:
  %v71 = load <8 x double>, ptr %v49
  %v74 = getelementptr i8, ptr %v73, i64 %v62
  %v75 = getelementptr i8, ptr %v74, i64 8
  store <8 x double> %v71, ptr %v75, align 1
  store i64 0, ptr %v76
  br label %b77
b77:
  %v79 = load i64, ptr %v76
  %v80 = icmp sge i64 %v79, 30
  br i1 %v80, label %b78, label %b81
b81:
  %v82 = mul i64 %v79, 160
  %v83 = getelementptr i8, ptr %v59, i64 %v82
  %v84 = load double, ptr %v83, align 1
  %v85 = insertelement <1 x double> poison, double %v84, i32 0
  %v86 = shufflevector <1 x double> %v85, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v87 = fmul <8 x double> %v71, %v86
  %v88 = getelementptr i8, ptr %v63, i64 %v82
  %v89 = getelementptr i8, ptr %v88, i64 8
  %v90 = load <8 x double>, ptr %v89, align 1
  %v91 = fsub <8 x double> %v90, %v87
  store <8 x double> %v91, ptr %v89, align 1
  %v92 = add nsw i64 %v79, 1
  store i64 %v92, ptr %v76
  br label %b77
b78:
  br label %b42
b93:
  br label %b48
b48:
  %v95 = add i64 %v94, %v43
  %v97 = mul i64 %v95, -1
  %v98 = add i64 %v97, 20
  %v99 = call i64 @llvm.smin.i64(i64 8, i64 %v98)
  %v100 = trunc i64 %v99 to i32
  %v101 = insertelement <1 x i32> poison, i32 %v100, i32 0
  %v102 = shufflevector <1 x i32> %v101, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v103 = icmp slt <8 x i32> %v96, %v102
  store <8 x double> splat (double 0x0000000000000000), ptr %v104
  store i64 0, ptr %v105
  %v115 = mul i64 %v95, 8
  %v116 = getelementptr i8, ptr %v4, i64 %v115
  br label %b106
b106:
  %v108 = load i64, ptr %v105
  %v109 = icmp sge i64 %v108, 30
  br i1 %v109, label %b107, label %b110
b110:
  %v111 = load <8 x double>, ptr %v104
  %v112 = mul i64 %v108, 160
  %v113 = getelementptr i8, ptr %v59, i64 %v112
  %v114 = load double, ptr %v113, align 1
  %v117 = getelementptr i8, ptr %v116, i64 %v112
  %v118 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v117, i32 1, <8 x i1> %v103, <8 x double> zeroinitializer)
  %v119 = insertelement <1 x double> poison, double %v114, i32 0
  %v120 = shufflevector <1 x double> %v119, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v121 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v120, <8 x double> %v118, <8 x double> %v111)
  store <8 x double> %v121, ptr %v104
  %v122 = add nsw i64 %v108, 1
  store i64 %v122, ptr %v105
  br label %b106
b107:
  %v123 = load <8 x double>, ptr %v104
  %v126 = getelementptr i8, ptr %v125, i64 %v115
  call void @llvm.masked.store.v8f64.p0(<8 x double> %v123, ptr %v126, i32 1, <8 x i1> %v103)
  store i64 0, ptr %v127
  br label %b128
b128:
  %v130 = load i64, ptr %v127
  %v131 = icmp sge i64 %v130, 30
  br i1 %v131, label %b129, label %b132
b132:
  %v133 = mul i64 %v130, 160
  %v134 = getelementptr i8, ptr %v59, i64 %v133
  %v135 = load double, ptr %v134, align 1
  %v136 = insertelement <1 x double> poison, double %v135, i32 0
  %v137 = shufflevector <1 x double> %v136, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v138 = fmul <8 x double> %v123, %v137
  %v139 = getelementptr i8, ptr %v116, i64 %v133
  %v140 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v139, i32 1, <8 x i1> %v103, <8 x double> zeroinitializer)
  %v141 = fsub <8 x double> %v140, %v138
  call void @llvm.masked.store.v8f64.p0(<8 x double> %v141, ptr %v139, i32 1, <8 x i1> %v103)
  %v142 = add nsw i64 %v130, 1
  store i64 %v142, ptr %v127
  br label %b128
b129:
  br label %b42
b42:
  %v143 = add nsw i64 %v18, 1
  store i64 %v143, ptr %v15
  br label %b16
b17:
  br label %b2
b2:
  %v144 = load i64, ptr %v0
  ret i64 %v144
b145:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
