declare i64 @llvm.smin.i64(i64, i64)
declare <64 x double> @llvm.masked.load.v64f64.p0(ptr, i32, <64 x i1>, <64 x double>)
declare void @llvm.masked.store.v64f64.p0(<64 x double>, ptr, i32, <64 x i1>)
declare {i64, i1} @llvm.umul.with.overflow.i64(i64, i64)
@thalweg_memory = external global i64
declare i64 @thalweg_acquire(i64, ptr, i64, ptr)
declare i1 @thalweg_claim(i64, i64)
declare i64 @thalweg_poll(i64)
declare <8 x double> @llvm.masked.load.v8f64.p0(ptr, i32, <8 x i1>, <8 x double>)
declare void @llvm.masked.store.v8f64.p0(<8 x double>, ptr, i32, <8 x i1>)
declare <8 x double> @llvm.fma.v8f64(<8 x double>, <8 x double>, <8 x double>)
declare i64 @llvm.smax.i64(i64, i64)
declare i64 @llvm.cttz.i64(i64, i1)
declare i64 @thalweg_fork(i64, i64, i64, i64, i64, i64)
declare void @thalweg_release(i64)
declare <8 x double> @llvm.sqrt.v8f64(<8 x double>)
declare <16 x double> @llvm.sqrt.v16f64(<16 x double>)
declare void @thalweg_retain(i64)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v38 = alloca i1
  %v44 = alloca [480 x i8], align 64
  %v45 = alloca i64
  %v60 = alloca <64 x double>
  %v61 = alloca i64
  %v92 = alloca i64
  store i64 0, ptr %v92
  %v104 = alloca i64
  %v113 = alloca i64
  %v122 = alloca [480 x i8], align 64
  %v144 = alloca i64
  store i64 0, ptr %v144
  %v167 = alloca i64
  %v198 = alloca i64
  %v259 = alloca [8 x i64], align 64
  %v304 = alloca i64
  %v365 = alloca i64
  %v403 = alloca i64
  store i64 0, ptr %v403
  %v425 = alloca [6 x i64], align 64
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
  %v23 = icmp eq i64 %v16, 80
  %v24 = and i1 true, %v23
  %v25 = icmp eq i64 %v18, 480
  %v26 = icmp slt i64 80, 2
  %v27 = or i1 %v25, %v26
  %v28 = icmp eq i64 4800, 0
  %v29 = or i1 %v27, %v28
  %v30 = and i1 %v24, %v29
  %v31 = icmp eq i64 %v20, 60
  %v32 = and i1 %v30, %v31
  %v33 = icmp eq i64 %v22, 8
  %v34 = icmp slt i64 60, 2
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
  store i64 0, ptr %v45
  %v52 = trunc <64 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7, i64 8, i64 9, i64 10, i64 11, i64 12, i64 13, i64 14, i64 15, i64 16, i64 17, i64 18, i64 19, i64 20, i64 21, i64 22, i64 23, i64 24, i64 25, i64 26, i64 27, i64 28, i64 29, i64 30, i64 31, i64 32, i64 33, i64 34, i64 35, i64 36, i64 37, i64 38, i64 39, i64 40, i64 41, i64 42, i64 43, i64 44, i64 45, i64 46, i64 47, i64 48, i64 49, i64 50, i64 51, i64 52, i64 53, i64 54, i64 55, i64 56, i64 57, i64 58, i64 59, i64 60, i64 61, i64 62, i64 63> to <64 x i32>
  br label %b46
b46:
  %v48 = load i64, ptr %v45
  %v49 = icmp sge i64 %v48, 1
  br i1 %v49, label %b47, label %b50
b50:
  %v51 = mul i64 %v48, 64
  %v53 = mul i64 %v51, -1
  %v54 = add i64 %v53, 60
  %v55 = call i64 @llvm.smin.i64(i64 %v54, i64 64)
  %v56 = trunc i64 %v55 to i32
  %v57 = insertelement <1 x i32> poison, i32 %v56, i32 0
  %v58 = shufflevector <1 x i32> %v57, <1 x i32> poison, <64 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v59 = icmp slt <64 x i32> %v52, %v58
  store <64 x double> splat (double 0x0000000000000000), ptr %v60
  store i64 0, ptr %v61
  %v68 = mul i64 %v51, 8
  %v70 = getelementptr i8, ptr %v6, i64 %v68
  br label %b62
b62:
  %v64 = load i64, ptr %v61
  %v65 = icmp sge i64 %v64, 80
  br i1 %v65, label %b63, label %b66
b66:
  %v67 = load <64 x double>, ptr %v60
  %v69 = mul i64 %v64, 480
  %v71 = getelementptr i8, ptr %v70, i64 %v69
  %v72 = call <64 x double> @llvm.masked.load.v64f64.p0(ptr %v71, i32 1, <64 x i1> %v59, <64 x double> zeroinitializer)
  %v73 = fadd <64 x double> %v67, %v72
  store <64 x double> %v73, ptr %v60
  %v74 = add nsw i64 %v64, 1
  store i64 %v74, ptr %v61
  br label %b62
b63:
  %v75 = load <64 x double>, ptr %v60
  %v76 = getelementptr i8, ptr %v44, i64 %v68
  %v77 = fdiv <64 x double> %v75, splat (double 0x4054000000000000)
  call void @llvm.masked.store.v64f64.p0(<64 x double> %v77, ptr %v76, i32 1, <64 x i1> %v59)
  %v78 = add nsw i64 %v48, 1
  store i64 %v78, ptr %v45
  br label %b46
b47:
  %v79 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 8, i64 60)
  %v80 = extractvalue {i64, i1} %v79, 0
  %v81 = extractvalue {i64, i1} %v79, 1
  %v82 = xor i1 %v81, -1
  %v83 = icmp sge i64 60, 0
  %v84 = and i1 %v82, %v83
  %v85 = and i1 true, %v84
  %v86 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 %v80, i64 60)
  %v87 = extractvalue {i64, i1} %v86, 0
  %v88 = extractvalue {i64, i1} %v86, 1
  %v89 = xor i1 %v88, -1
  %v90 = and i1 %v89, %v83
  %v91 = and i1 %v85, %v90
  %v93 = select i1 %v91, i64 %v87, i64 -1
  %v94 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v92, i64 %v93, ptr null)
  %v95 = icmp eq i64 %v94, 0
  br i1 %v95, label %b96, label %b97, !prof !0
b96:
  %v98 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v98, label %b99, label %b100
b99:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b100
b100:
  store i64 -3, ptr %v0
  br label %b2
b101:
  br label %b97
b97:
  %v102 = inttoptr i64 %v94 to ptr
  %v103 = getelementptr i8, ptr %v102, i64 64
  store i64 0, ptr %v104
  br label %b105
b105:
  %v107 = load i64, ptr %v104
  %v108 = icmp sge i64 %v107, 112
  br i1 %v108, label %b106, label %b109
b109:
  %v110 = mul i64 %v107, 256
  %v111 = getelementptr i8, ptr %v103, i64 %v110
  store <32 x double> splat (double 0x0000000000000000), ptr %v111, align 1
  %v112 = add nsw i64 %v107, 1
  store i64 %v112, ptr %v104
  br label %b105
b106:
  store i64 3584, ptr %v113
  br label %b114
b114:
  %v116 = load i64, ptr %v113
  %v117 = icmp sge i64 %v116, 3600
  br i1 %v117, label %b115, label %b118
b118:
  %v119 = mul i64 %v116, 8
  %v120 = getelementptr i8, ptr %v103, i64 %v119
  store <8 x double> splat (double 0x0000000000000000), ptr %v120, align 1
  %v121 = add nsw i64 %v116, 8
  store i64 %v121, ptr %v113
  br label %b114
b115:
  %v123 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 8, i64 5)
  %v124 = extractvalue {i64, i1} %v123, 0
  %v125 = extractvalue {i64, i1} %v123, 1
  %v126 = xor i1 %v125, -1
  %v127 = icmp sge i64 5, 0
  %v128 = and i1 %v126, %v127
  %v129 = and i1 true, %v128
  %v130 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 %v124, i64 12)
  %v131 = extractvalue {i64, i1} %v130, 0
  %v132 = extractvalue {i64, i1} %v130, 1
  %v133 = xor i1 %v132, -1
  %v134 = icmp sge i64 12, 0
  %v135 = and i1 %v133, %v134
  %v136 = and i1 %v129, %v135
  %v137 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 %v131, i64 80)
  %v138 = extractvalue {i64, i1} %v137, 0
  %v139 = extractvalue {i64, i1} %v137, 1
  %v140 = xor i1 %v139, -1
  %v141 = icmp sge i64 80, 0
  %v142 = and i1 %v140, %v141
  %v143 = and i1 %v136, %v142
  %v145 = select i1 %v143, i64 %v138, i64 -1
  %v146 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v144, i64 %v145, ptr null)
  %v147 = icmp eq i64 %v146, 0
  br i1 %v147, label %b148, label %b149, !prof !0
b148:
  %v150 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v150, label %b151, label %b152
b151:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b152
b152:
  store i64 -3, ptr %v0
  br label %b2
b153:
  br label %b149
b149:
  %v154 = inttoptr i64 %v146 to ptr
  %v155 = getelementptr i8, ptr %v154, i64 64
  %v156 = load i64, ptr %v1
  %v157 = sub i64 %v156, 19725
  store i64 %v157, ptr %v1
  %v158 = load i64, ptr %v1
  %v159 = icmp slt i64 %v158, 0
  br i1 %v159, label %b160, label %b161, !prof !0
b160:
  store i64 524288, ptr %v1
  %v162 = call i64 @thalweg_poll(i64 %a0)
  %v163 = icmp slt i64 %v162, 0
  br i1 %v163, label %b164, label %b165
b164:
  store i64 %v162, ptr %v0
  br label %b2
b166:
  br label %b165
b165:
  br label %b161
b161:
  store i64 0, ptr %v167
  br label %b168
b168:
  %v170 = load i64, ptr %v167
  %v171 = icmp sge i64 %v170, 5
  br i1 %v171, label %b169, label %b172
b172:
  %v173 = mul i64 %v170, 96
  %v174 = getelementptr i8, ptr %v44, i64 %v173
  %v175 = load double, ptr %v174, align 1
  %v176 = getelementptr i8, ptr %v174, i64 8
  %v177 = load double, ptr %v176, align 1
  %v178 = getelementptr i8, ptr %v174, i64 16
  %v179 = load double, ptr %v178, align 1
  %v180 = getelementptr i8, ptr %v174, i64 24
  %v181 = load double, ptr %v180, align 1
  %v182 = getelementptr i8, ptr %v174, i64 32
  %v183 = load double, ptr %v182, align 1
  %v184 = getelementptr i8, ptr %v174, i64 40
  %v185 = load double, ptr %v184, align 1
  %v186 = getelementptr i8, ptr %v174, i64 48
  %v187 = load double, ptr %v186, align 1
  %v188 = getelementptr i8, ptr %v174, i64 56
  %v189 = load double, ptr %v188, align 1
  %v190 = getelementptr i8, ptr %v174, i64 64
  %v191 = load double, ptr %v190, align 1
  %v192 = getelementptr i8, ptr %v174, i64 72
  %v193 = load double, ptr %v192, align 1
  %v194 = getelementptr i8, ptr %v174, i64 80
  %v195 = load double, ptr %v194, align 1
  %v196 = getelementptr i8, ptr %v174, i64 88
  %v197 = load double, ptr %v196, align 1
  store i64 0, ptr %v198
  %v205 = getelementptr i8, ptr %v6, i64 %v173
  %v208 = mul i64 %v170, 7680
  %v210 = getelementptr i8, ptr %v155, i64 %v208
  br label %b199
b199:
  %v201 = load i64, ptr %v198
  %v202 = icmp sge i64 %v201, 80
  br i1 %v202, label %b200, label %b203
b203:
  %v204 = mul i64 %v201, 480
  %v206 = getelementptr i8, ptr %v205, i64 %v204
  %v207 = load double, ptr %v206, align 1
  %v209 = mul i64 %v201, 96
  %v211 = getelementptr i8, ptr %v210, i64 %v209
  %v212 = fsub double %v207, %v175
  store double %v212, ptr %v211, align 1
  %v213 = getelementptr i8, ptr %v206, i64 8
  %v214 = load double, ptr %v213, align 1
  %v215 = getelementptr i8, ptr %v211, i64 8
  %v216 = fsub double %v214, %v177
  store double %v216, ptr %v215, align 1
  %v217 = getelementptr i8, ptr %v206, i64 16
  %v218 = load double, ptr %v217, align 1
  %v219 = getelementptr i8, ptr %v211, i64 16
  %v220 = fsub double %v218, %v179
  store double %v220, ptr %v219, align 1
  %v221 = getelementptr i8, ptr %v206, i64 24
  %v222 = load double, ptr %v221, align 1
  %v223 = getelementptr i8, ptr %v211, i64 24
  %v224 = fsub double %v222, %v181
  store double %v224, ptr %v223, align 1
  %v225 = getelementptr i8, ptr %v206, i64 32
  %v226 = load double, ptr %v225, align 1
  %v227 = getelementptr i8, ptr %v211, i64 32
  %v228 = fsub double %v226, %v183
  store double %v228, ptr %v227, align 1
  %v229 = getelementptr i8, ptr %v206, i64 40
  %v230 = load double, ptr %v229, align 1
  %v231 = getelementptr i8, ptr %v211, i64 40
  %v232 = fsub double %v230, %v185
  store double %v232, ptr %v231, align 1
  %v233 = getelementptr i8, ptr %v206, i64 48
  %v234 = load double, ptr %v233, align 1
  %v235 = getelementptr i8, ptr %v211, i64 48
  %v236 = fsub double %v234, %v187
  store double %v236, ptr %v235, align 1
  %v237 = getelementptr i8, ptr %v206, i64 56
  %v238 = load double, ptr %v237, align 1
  %v239 = getelementptr i8, ptr %v211, i64 56
  %v240 = fsub double %v238, %v189
  store double %v240, ptr %v239, align 1
  %v241 = getelementptr i8, ptr %v206, i64 64
  %v242 = load double, ptr %v241, align 1
  %v243 = getelementptr i8, ptr %v211, i64 64
  %v244 = fsub double %v242, %v191
  store double %v244, ptr %v243, align 1
  %v245 = getelementptr i8, ptr %v206, i64 72
  %v246 = load double, ptr %v245, align 1
  %v247 = getelementptr i8, ptr %v211, i64 72
  %v248 = fsub double %v246, %v193
  store double %v248, ptr %v247, align 1
  %v249 = getelementptr i8, ptr %v206, i64 80
  %v250 = load double, ptr %v249, align 1
  %v251 = getelementptr i8, ptr %v211, i64 80
  %v252 = fsub double %v250, %v195
  store double %v252, ptr %v251, align 1
  %v253 = getelementptr i8, ptr %v206, i64 88
  %v254 = load double, ptr %v253, align 1
  %v255 = getelementptr i8, ptr %v211, i64 88
  %v256 = fsub double %v254, %v197
  store double %v256, ptr %v255, align 1
  %v257 = add nsw i64 %v201, 1
  store i64 %v257, ptr %v198
  br label %b199
b200:
  %v258 = add nsw i64 %v170, 1
  store i64 %v258, ptr %v167
  br label %b168
b169:
  store ptr %v6, ptr %v259
  %v260 = getelementptr i8, ptr %v259, i64 8
  store i64 %v8, ptr %v260
  %v261 = getelementptr i8, ptr %v259, i64 16
  store ptr %v44, ptr %v261
  %v262 = getelementptr i8, ptr %v259, i64 24
  store i64 0, ptr %v262
  %v263 = getelementptr i8, ptr %v259, i64 32
  store ptr %v103, ptr %v263
  %v264 = getelementptr i8, ptr %v259, i64 40
  store i64 %v94, ptr %v264
  %v265 = getelementptr i8, ptr %v259, i64 48
  store ptr %v155, ptr %v265
  %v266 = getelementptr i8, ptr %v259, i64 56
  store i64 %v146, ptr %v266
  %v267 = ptrtoint ptr %v259 to i64
  %v268 = icmp sgt i64 2, 0
  br i1 %v268, label %b269, label %b270
b269:
  %v271 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task1_line162 to i64), i64 %v267, i64 %a0, i64 2, i64 155022, i64 1)
  %v272 = icmp ne i64 %v271, 0
  br i1 %v272, label %b273, label %b274, !prof !0
b273:
  store i64 %v271, ptr %v0
  br label %b2
b275:
  br label %b274
b274:
  br label %b270
b270:
  %v276 = load i64, ptr %v144
  call void @thalweg_release(i64 %v276)
  store i64 0, ptr %v144
  %v277 = getelementptr i8, ptr %v103, i64 25376
  %v278 = getelementptr i8, ptr %v277, i64 488
  %v279 = getelementptr i8, ptr %v277, i64 976
  %v280 = getelementptr i8, ptr %v277, i64 1464
  %v281 = getelementptr i8, ptr %v277, i64 1952
  %v282 = getelementptr i8, ptr %v277, i64 2440
  %v283 = getelementptr i8, ptr %v277, i64 2928
  %v284 = getelementptr i8, ptr %v277, i64 3416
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
  %v301 = call <8 x double> @llvm.sqrt.v8f64(<8 x double> %v300)
  %v302 = fcmp olt <8 x double> %v301, splat (double 0x3D719799812DEA11)
  %v303 = select <8 x i1> %v302, <8 x double> splat (double 0x3FF0000000000000), <8 x double> %v301
  store i64 0, ptr %v304
  br label %b305
b305:
  %v307 = load i64, ptr %v304
  %v308 = icmp sge i64 %v307, 3
  br i1 %v308, label %b306, label %b309
b309:
  %v310 = mul i64 %v307, 7808
  %v311 = getelementptr i8, ptr %v103, i64 %v310
  %v312 = getelementptr i8, ptr %v311, i64 488
  %v313 = getelementptr i8, ptr %v311, i64 976
  %v314 = getelementptr i8, ptr %v311, i64 1464
  %v315 = getelementptr i8, ptr %v311, i64 1952
  %v316 = getelementptr i8, ptr %v311, i64 2440
  %v317 = getelementptr i8, ptr %v311, i64 2928
  %v318 = getelementptr i8, ptr %v311, i64 3416
  %v319 = getelementptr i8, ptr %v311, i64 3904
  %v320 = getelementptr i8, ptr %v311, i64 4392
  %v321 = getelementptr i8, ptr %v311, i64 4880
  %v322 = getelementptr i8, ptr %v311, i64 5368
  %v323 = getelementptr i8, ptr %v311, i64 5856
  %v324 = getelementptr i8, ptr %v311, i64 6344
  %v325 = getelementptr i8, ptr %v311, i64 6832
  %v326 = getelementptr i8, ptr %v311, i64 7320
  %v327 = load double, ptr %v311, align 1
  %v328 = load double, ptr %v312, align 1
  %v329 = load double, ptr %v313, align 1
  %v330 = load double, ptr %v314, align 1
  %v331 = load double, ptr %v315, align 1
  %v332 = load double, ptr %v316, align 1
  %v333 = load double, ptr %v317, align 1
  %v334 = load double, ptr %v318, align 1
  %v335 = load double, ptr %v319, align 1
  %v336 = load double, ptr %v320, align 1
  %v337 = load double, ptr %v321, align 1
  %v338 = load double, ptr %v322, align 1
  %v339 = load double, ptr %v323, align 1
  %v340 = load double, ptr %v324, align 1
  %v341 = load double, ptr %v325, align 1
  %v342 = load double, ptr %v326, align 1
  %v343 = insertelement <16 x double> poison, double %v327, i32 0
  %v344 = insertelement <16 x double> %v343, double %v328, i32 1
  %v345 = insertelement <16 x double> %v344, double %v329, i32 2
  %v346 = insertelement <16 x double> %v345, double %v330, i32 3
  %v347 = insertelement <16 x double> %v346, double %v331, i32 4
  %v348 = insertelement <16 x double> %v347, double %v332, i32 5
  %v349 = insertelement <16 x double> %v348, double %v333, i32 6
  %v350 = insertelement <16 x double> %v349, double %v334, i32 7
  %v351 = insertelement <16 x double> %v350, double %v335, i32 8
  %v352 = insertelement <16 x double> %v351, double %v336, i32 9
  %v353 = insertelement <16 x double> %v352, double %v337, i32 10
  %v354 = insertelement <16 x double> %v353, double %v338, i32 11
  %v355 = insertelement <16 x double> %v354, double %v339, i32 12
  %v356 = insertelement <16 x double> %v355, double %v340, i32 13
  %v357 = insertelement <16 x double> %v356, double %v341, i32 14
  %v358 = insertelement <16 x double> %v357, double %v342, i32 15
  %v359 = call <16 x double> @llvm.sqrt.v16f64(<16 x double> %v358)
  %v360 = fcmp olt <16 x double> %v359, splat (double 0x3D719799812DEA11)
  %v361 = mul i64 %v307, 128
  %v362 = getelementptr i8, ptr %v122, i64 %v361
  %v363 = select <16 x i1> %v360, <16 x double> splat (double 0x3FF0000000000000), <16 x double> %v359
  store <16 x double> %v363, ptr %v362, align 1
  %v364 = add nsw i64 %v307, 1
  store i64 %v364, ptr %v304
  br label %b305
b306:
  store i64 48, ptr %v365
  br label %b366
b366:
  %v368 = load i64, ptr %v365
  %v369 = icmp sge i64 %v368, 56
  br i1 %v369, label %b367, label %b370
b370:
  %v371 = mul i64 %v368, 488
  %v372 = getelementptr i8, ptr %v103, i64 %v371
  %v373 = getelementptr i8, ptr %v372, i64 488
  %v374 = getelementptr i8, ptr %v372, i64 976
  %v375 = getelementptr i8, ptr %v372, i64 1464
  %v376 = getelementptr i8, ptr %v372, i64 1952
  %v377 = getelementptr i8, ptr %v372, i64 2440
  %v378 = getelementptr i8, ptr %v372, i64 2928
  %v379 = getelementptr i8, ptr %v372, i64 3416
  %v380 = load double, ptr %v372, align 1
  %v381 = load double, ptr %v373, align 1
  %v382 = load double, ptr %v374, align 1
  %v383 = load double, ptr %v375, align 1
  %v384 = load double, ptr %v376, align 1
  %v385 = load double, ptr %v377, align 1
  %v386 = load double, ptr %v378, align 1
  %v387 = load double, ptr %v379, align 1
  %v388 = insertelement <8 x double> poison, double %v380, i32 0
  %v389 = insertelement <8 x double> %v388, double %v381, i32 1
  %v390 = insertelement <8 x double> %v389, double %v382, i32 2
  %v391 = insertelement <8 x double> %v390, double %v383, i32 3
  %v392 = insertelement <8 x double> %v391, double %v384, i32 4
  %v393 = insertelement <8 x double> %v392, double %v385, i32 5
  %v394 = insertelement <8 x double> %v393, double %v386, i32 6
  %v395 = insertelement <8 x double> %v394, double %v387, i32 7
  %v396 = call <8 x double> @llvm.sqrt.v8f64(<8 x double> %v395)
  %v397 = fcmp olt <8 x double> %v396, splat (double 0x3D719799812DEA11)
  %v398 = mul i64 %v368, 8
  %v399 = getelementptr i8, ptr %v122, i64 %v398
  %v400 = select <8 x i1> %v397, <8 x double> splat (double 0x3FF0000000000000), <8 x double> %v396
  store <8 x double> %v400, ptr %v399, align 1
  %v401 = add nsw i64 %v368, 8
  store i64 %v401, ptr %v365
  br label %b366
b367:
  %v402 = getelementptr i8, ptr %v122, i64 416
  store <8 x double> %v303, ptr %v402, align 1
  %v404 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v403, i64 %v93, ptr null)
  %v405 = icmp eq i64 %v404, 0
  br i1 %v405, label %b406, label %b407, !prof !0
b406:
  %v408 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v408, label %b409, label %b410
b409:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b410
b410:
  store i64 -3, ptr %v0
  br label %b2
b411:
  br label %b407
b407:
  %v412 = inttoptr i64 %v404 to ptr
  %v413 = getelementptr i8, ptr %v412, i64 64
  %v414 = load i64, ptr %v1
  %v415 = sub i64 %v414, 11940
  store i64 %v415, ptr %v1
  %v416 = load i64, ptr %v1
  %v417 = icmp slt i64 %v416, 0
  br i1 %v417, label %b418, label %b419, !prof !0
b418:
  store i64 524288, ptr %v1
  %v420 = call i64 @thalweg_poll(i64 %a0)
  %v421 = icmp slt i64 %v420, 0
  br i1 %v421, label %b422, label %b423
b422:
  store i64 %v420, ptr %v0
  br label %b2
b424:
  br label %b423
b423:
  br label %b419
b419:
  store ptr %v103, ptr %v425
  %v426 = getelementptr i8, ptr %v425, i64 8
  store i64 %v94, ptr %v426
  %v427 = getelementptr i8, ptr %v425, i64 16
  store ptr %v122, ptr %v427
  %v428 = getelementptr i8, ptr %v425, i64 24
  store i64 0, ptr %v428
  %v429 = getelementptr i8, ptr %v425, i64 32
  store ptr %v413, ptr %v429
  %v430 = getelementptr i8, ptr %v425, i64 40
  store i64 %v404, ptr %v430
  %v431 = ptrtoint ptr %v425 to i64
  %v432 = icmp sgt i64 60, 0
  br i1 %v432, label %b433, label %b434
b433:
  %v435 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task3_line166 to i64), i64 %v431, i64 %a0, i64 60, i64 11940, i64 1)
  %v436 = icmp ne i64 %v435, 0
  br i1 %v436, label %b437, label %b438, !prof !0
b437:
  store i64 %v435, ptr %v0
  br label %b2
b439:
  br label %b438
b438:
  br label %b434
b434:
  call void @thalweg_retain(i64 %v94)
  %v440 = getelementptr i8, ptr %v3, i64 112
  store i64 %v94, ptr %v440
  %v441 = getelementptr i8, ptr %v3, i64 120
  store ptr %v103, ptr %v441
  %v442 = getelementptr i8, ptr %v3, i64 128
  store i64 60, ptr %v442
  %v443 = getelementptr i8, ptr %v3, i64 136
  store i64 60, ptr %v443
  %v444 = getelementptr i8, ptr %v3, i64 144
  store i64 480, ptr %v444
  %v445 = getelementptr i8, ptr %v3, i64 152
  store i64 8, ptr %v445
  call void @thalweg_retain(i64 %v404)
  %v446 = getelementptr i8, ptr %v3, i64 160
  store i64 %v404, ptr %v446
  %v447 = getelementptr i8, ptr %v3, i64 168
  store ptr %v413, ptr %v447
  %v448 = getelementptr i8, ptr %v3, i64 176
  store i64 60, ptr %v448
  %v449 = getelementptr i8, ptr %v3, i64 184
  store i64 60, ptr %v449
  %v450 = getelementptr i8, ptr %v3, i64 192
  store i64 480, ptr %v450
  %v451 = getelementptr i8, ptr %v3, i64 200
  store i64 8, ptr %v451
  store i64 0, ptr %v0
  br label %b2
b452:
  br label %b2
b2:
  %v453 = load i64, ptr %v92
  %v454 = icmp ne i64 %v453, 0
  br i1 %v454, label %b455, label %b456
b455:
  call void @thalweg_release(i64 %v453)
  br label %b456
b456:
  %v457 = load i64, ptr %v144
  %v458 = icmp ne i64 %v457, 0
  br i1 %v458, label %b459, label %b460
b459:
  call void @thalweg_release(i64 %v457)
  br label %b460
b460:
  %v461 = load i64, ptr %v403
  %v462 = icmp ne i64 %v461, 0
  br i1 %v462, label %b463, label %b464
b463:
  call void @thalweg_release(i64 %v461)
  br label %b464
b464:
  %v465 = load i64, ptr %v0
  ret i64 %v465
b466:
  unreachable
}
define internal i64 @task1_line162(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v21 = alloca i64
  %v48 = alloca [20480 x i8], align 64
  %v49 = alloca [23040 x i8], align 64
  %v50 = alloca i64
  %v80 = alloca i64
  %v108 = alloca i64
  %v114 = alloca i64
  %v149 = alloca i64
  %v175 = alloca i64
  %v205 = alloca i64
  %v229 = alloca i64
  %v260 = alloca i64
  %v306 = alloca i64
  %v321 = alloca <8 x double>
  %v322 = alloca <8 x double>
  %v323 = alloca <8 x double>
  %v324 = alloca <8 x double>
  %v325 = alloca <8 x double>
  %v326 = alloca <8 x double>
  %v327 = alloca <8 x double>
  %v328 = alloca <8 x double>
  %v329 = alloca <8 x double>
  %v330 = alloca <8 x double>
  %v331 = alloca <8 x double>
  %v332 = alloca <8 x double>
  %v333 = alloca <8 x double>
  %v334 = alloca <8 x double>
  %v335 = alloca <8 x double>
  %v336 = alloca <8 x double>
  %v337 = alloca <8 x double>
  %v338 = alloca <8 x double>
  %v339 = alloca <8 x double>
  %v340 = alloca <8 x double>
  %v341 = alloca <8 x double>
  %v342 = alloca <8 x double>
  %v343 = alloca <8 x double>
  %v344 = alloca <8 x double>
  %v345 = alloca i64
  %v512 = alloca i64
  %v555 = alloca i64
  %v618 = alloca i64
  %v670 = alloca i64
  %v696 = alloca <8 x double>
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
  %v235 = trunc <8 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7> to <8 x i32>
  br label %b22
b22:
  %v24 = load i64, ptr %v21
  %v25 = icmp sge i64 %v24, %v20
  br i1 %v25, label %b23, label %b26
b26:
  %v27 = sub i64 %v24, 0
  %v28 = load i64, ptr %v1
  %v29 = sub i64 %v28, 3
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
  store i64 0, ptr %v50
  %v76 = mul i64 %v24, -32
  %v77 = add i64 %v76, 60
  %v78 = call i64 @llvm.smin.i64(i64 32, i64 %v77)
  %v79 = ashr i64 %v78, 4
  %v120 = mul i64 %v24, 256
  %v124 = getelementptr i8, ptr %v4, i64 %v120
  %v129 = getelementptr i8, ptr %v8, i64 %v120
  br label %b51
b51:
  %v53 = load i64, ptr %v50
  %v54 = icmp sge i64 %v53, 10
  br i1 %v54, label %b52, label %b55
b55:
  %v56 = load i64, ptr %v1
  %v57 = sub i64 %v56, 20
  store i64 %v57, ptr %v1
  %v58 = load i64, ptr %v1
  %v59 = icmp slt i64 %v58, 0
  br i1 %v59, label %b60, label %b61, !prof !0
b60:
  store i64 524288, ptr %v1
  %v62 = call i64 @thalweg_poll(i64 %a1)
  %v63 = icmp slt i64 %v62, 0
  br i1 %v63, label %b64, label %b65
b64:
  %v66 = inttoptr i64 %a1 to ptr
  %v67 = load atomic i64, ptr %v66 seq_cst, align 8
  %v68 = icmp slt i64 %v67, 0
  %v69 = getelementptr i8, ptr %v66, i64 64
  %v70 = load atomic i64, ptr %v69 seq_cst, align 8
  %v71 = icmp sle i64 %v70, %v27
  %v72 = and i1 %v68, %v71
  br i1 %v72, label %b73, label %b74
b73:
  store i64 %v62, ptr %v0
  br label %b2
b75:
  br label %b74
b74:
  br label %b65
b65:
  br label %b61
b61:
  store i64 0, ptr %v80
  %v106 = mul i64 %v53, 8
  %v107 = add i64 %v106, 8
  br label %b81
b81:
  %v83 = load i64, ptr %v80
  %v84 = icmp sge i64 %v83, %v79
  br i1 %v84, label %b82, label %b85
b85:
  %v86 = load i64, ptr %v1
  %v87 = sub i64 %v86, 137
  store i64 %v87, ptr %v1
  %v88 = load i64, ptr %v1
  %v89 = icmp slt i64 %v88, 0
  br i1 %v89, label %b90, label %b91, !prof !0
b90:
  store i64 524288, ptr %v1
  %v92 = call i64 @thalweg_poll(i64 %a1)
  %v93 = icmp slt i64 %v92, 0
  br i1 %v93, label %b94, label %b95
b94:
  %v96 = inttoptr i64 %a1 to ptr
  %v97 = load atomic i64, ptr %v96 seq_cst, align 8
  %v98 = icmp slt i64 %v97, 0
  %v99 = getelementptr i8, ptr %v96, i64 64
  %v100 = load atomic i64, ptr %v99 seq_cst, align 8
  %v101 = icmp sle i64 %v100, %v27
  %v102 = and i1 %v98, %v101
  br i1 %v102, label %b103, label %b104
b103:
  store i64 %v92, ptr %v0
  br label %b2
b105:
  br label %b104
b104:
  br label %b95
b95:
  br label %b91
b91:
  store i64 %v106, ptr %v108
  %v121 = mul i64 %v83, 128
  %v125 = getelementptr i8, ptr %v124, i64 %v121
  %v130 = getelementptr i8, ptr %v129, i64 %v121
  %v133 = mul i64 %v83, 10240
  %v135 = getelementptr i8, ptr %v48, i64 %v133
  br label %b109
b109:
  %v111 = load i64, ptr %v108
  %v112 = icmp sge i64 %v111, %v107
  br i1 %v112, label %b110, label %b113
b113:
  store i64 0, ptr %v114
  %v122 = mul i64 %v111, 480
  %v126 = getelementptr i8, ptr %v125, i64 %v122
  %v134 = mul i64 %v111, 128
  %v136 = getelementptr i8, ptr %v135, i64 %v134
  br label %b115
b115:
  %v117 = load i64, ptr %v114
  %v118 = icmp sge i64 %v117, 1
  br i1 %v118, label %b116, label %b119
b119:
  %v123 = mul i64 %v117, 128
  %v127 = getelementptr i8, ptr %v126, i64 %v123
  %v128 = load <16 x double>, ptr %v127, align 1
  %v131 = getelementptr i8, ptr %v130, i64 %v123
  %v132 = load <16 x double>, ptr %v131, align 1
  %v137 = getelementptr i8, ptr %v136, i64 %v123
  %v138 = fsub <16 x double> %v128, %v132
  store <16 x double> %v138, ptr %v137, align 1
  %v139 = add nsw i64 %v117, 1
  store i64 %v139, ptr %v114
  br label %b115
b116:
  %v140 = add nsw i64 %v111, 1
  store i64 %v140, ptr %v108
  br label %b109
b110:
  %v141 = add nsw i64 %v83, 1
  store i64 %v141, ptr %v80
  br label %b81
b82:
  %v142 = add nsw i64 %v53, 1
  store i64 %v142, ptr %v50
  br label %b51
b52:
  %v144 = mul i64 %v79, -16
  %v145 = add i64 %v78, %v144
  %v146 = icmp slt i64 0, %v145
  br i1 %v146, label %b147, label %b148
b147:
  store i64 0, ptr %v149
  %v181 = mul i64 %v79, 10240
  %v184 = getelementptr i8, ptr %v48, i64 %v181
  %v189 = icmp sle i64 8, %v145
  %v192 = mul i64 %v78, 8
  %v194 = getelementptr i8, ptr %v124, i64 %v192
  %v198 = getelementptr i8, ptr %v129, i64 %v192
  %v199 = getelementptr i8, ptr %v198, i64 -64
  %v202 = ashr i64 %v78, 3
  %v203 = mul i64 %v79, -2
  %v204 = add i64 %v202, %v203
  %v211 = mul i64 %v79, 128
  %v213 = getelementptr i8, ptr %v124, i64 %v211
  %v217 = getelementptr i8, ptr %v129, i64 %v211
  %v223 = mul i64 %v79, 10112
  %v224 = getelementptr i8, ptr %v48, i64 %v192
  %v225 = getelementptr i8, ptr %v224, i64 %v223
  br label %b150
b150:
  %v152 = load i64, ptr %v149
  %v153 = icmp sge i64 %v152, 80
  br i1 %v153, label %b151, label %b154
b154:
  %v155 = load i64, ptr %v1
  %v156 = sub i64 %v155, 39
  store i64 %v156, ptr %v1
  %v157 = load i64, ptr %v1
  %v158 = icmp slt i64 %v157, 0
  br i1 %v158, label %b159, label %b160, !prof !0
b159:
  store i64 524288, ptr %v1
  %v161 = call i64 @thalweg_poll(i64 %a1)
  %v162 = icmp slt i64 %v161, 0
  br i1 %v162, label %b163, label %b164
b163:
  %v165 = inttoptr i64 %a1 to ptr
  %v166 = load atomic i64, ptr %v165 seq_cst, align 8
  %v167 = icmp slt i64 %v166, 0
  %v168 = getelementptr i8, ptr %v165, i64 64
  %v169 = load atomic i64, ptr %v168 seq_cst, align 8
  %v170 = icmp sle i64 %v169, %v27
  %v171 = and i1 %v167, %v170
  br i1 %v171, label %b172, label %b173
b172:
  store i64 %v161, ptr %v0
  br label %b2
b174:
  br label %b173
b173:
  br label %b164
b164:
  br label %b160
b160:
  store i64 0, ptr %v175
  %v182 = mul i64 %v152, 128
  %v185 = getelementptr i8, ptr %v184, i64 %v182
  br label %b176
b176:
  %v178 = load i64, ptr %v175
  %v179 = icmp sge i64 %v178, 1
  br i1 %v179, label %b177, label %b180
b180:
  %v183 = mul i64 %v178, 128
  %v186 = getelementptr i8, ptr %v185, i64 %v183
  store <16 x double> splat (double 0x0000000000000000), ptr %v186, align 1
  %v187 = add nsw i64 %v178, 1
  store i64 %v187, ptr %v175
  br label %b176
b177:
  br i1 %v189, label %b190, label %b191
b190:
  %v193 = mul i64 %v152, 480
  %v195 = getelementptr i8, ptr %v194, i64 %v193
  %v196 = getelementptr i8, ptr %v195, i64 -64
  %v197 = load <8 x double>, ptr %v196, align 1
  %v200 = load <8 x double>, ptr %v199, align 1
  %v201 = fsub <8 x double> %v197, %v200
  store i64 0, ptr %v205
  %v214 = getelementptr i8, ptr %v213, i64 %v193
  br label %b206
b206:
  %v208 = load i64, ptr %v205
  %v209 = icmp sge i64 %v208, %v204
  br i1 %v209, label %b207, label %b210
b210:
  %v212 = mul i64 %v208, 64
  %v215 = getelementptr i8, ptr %v214, i64 %v212
  %v216 = load <8 x double>, ptr %v215, align 1
  %v218 = getelementptr i8, ptr %v217, i64 %v212
  %v219 = load <8 x double>, ptr %v218, align 1
  %v220 = getelementptr i8, ptr %v185, i64 %v212
  %v221 = fsub <8 x double> %v216, %v219
  store <8 x double> %v221, ptr %v220, align 1
  %v222 = add nsw i64 %v208, 1
  store i64 %v222, ptr %v205
  br label %b206
b207:
  %v226 = getelementptr i8, ptr %v225, i64 %v182
  %v227 = getelementptr i8, ptr %v226, i64 -64
  store <8 x double> %v201, ptr %v227, align 1
  br label %b188
b228:
  br label %b191
b191:
  store i64 0, ptr %v229
  %v243 = mul i64 %v152, 480
  %v245 = getelementptr i8, ptr %v213, i64 %v243
  br label %b230
b230:
  %v232 = load i64, ptr %v229
  %v233 = icmp sge i64 %v232, %v145
  br i1 %v233, label %b231, label %b234
b234:
  %v236 = mul i64 %v232, -1
  %v237 = add i64 %v145, %v236
  %v238 = call i64 @llvm.smin.i64(i64 8, i64 %v237)
  %v239 = trunc i64 %v238 to i32
  %v240 = insertelement <1 x i32> poison, i32 %v239, i32 0
  %v241 = shufflevector <1 x i32> %v240, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v242 = icmp slt <8 x i32> %v235, %v241
  %v244 = mul i64 %v232, 8
  %v246 = getelementptr i8, ptr %v245, i64 %v244
  %v247 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v246, i32 1, <8 x i1> %v242, <8 x double> zeroinitializer)
  %v248 = getelementptr i8, ptr %v217, i64 %v244
  %v249 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v248, i32 1, <8 x i1> %v242, <8 x double> zeroinitializer)
  %v250 = getelementptr i8, ptr %v185, i64 %v244
  %v251 = fsub <8 x double> %v247, %v249
  call void @llvm.masked.store.v8f64.p0(<8 x double> %v251, ptr %v250, i32 1, <8 x i1> %v242)
  %v252 = add nsw i64 %v232, 8
  store i64 %v252, ptr %v229
  br label %b230
b231:
  br label %b188
b188:
  %v253 = add nsw i64 %v152, 1
  store i64 %v253, ptr %v149
  br label %b150
b151:
  br label %b143
b254:
  br label %b148
b148:
  br label %b143
b143:
  %v255 = mul i64 %v79, 16
  %v256 = sub i64 %v78, %v255
  %v257 = icmp sge i64 %v256, 1
  %v258 = zext i1 %v257 to i64
  %v259 = add i64 %v79, %v258
  store i64 0, ptr %v260
  %v314 = mul i64 %v24, 32
  %v316 = add i64 %v314, 16
  br label %b261
b261:
  %v263 = load i64, ptr %v260
  %v264 = icmp sge i64 %v263, %v259
  br i1 %v264, label %b262, label %b265
b265:
  %v266 = load i64, ptr %v1
  %v267 = sub i64 %v266, 31331
  store i64 %v267, ptr %v1
  %v268 = load i64, ptr %v1
  %v269 = icmp slt i64 %v268, 0
  br i1 %v269, label %b270, label %b271, !prof !0
b270:
  store i64 524288, ptr %v1
  %v272 = call i64 @thalweg_poll(i64 %a1)
  %v273 = icmp slt i64 %v272, 0
  br i1 %v273, label %b274, label %b275
b274:
  %v276 = inttoptr i64 %a1 to ptr
  %v277 = load atomic i64, ptr %v276 seq_cst, align 8
  %v278 = icmp slt i64 %v277, 0
  %v279 = getelementptr i8, ptr %v276, i64 64
  %v280 = load atomic i64, ptr %v279 seq_cst, align 8
  %v281 = icmp sle i64 %v280, %v27
  %v282 = and i1 %v278, %v281
  br i1 %v282, label %b283, label %b284
b283:
  store i64 %v272, ptr %v0
  br label %b2
b285:
  br label %b284
b284:
  br label %b275
b275:
  br label %b271
b271:
  %v286 = load i64, ptr %v1
  %v287 = sub i64 %v286, 31330
  store i64 %v287, ptr %v1
  %v288 = load i64, ptr %v1
  %v289 = icmp slt i64 %v288, 0
  br i1 %v289, label %b290, label %b291, !prof !0
b290:
  store i64 524288, ptr %v1
  %v292 = call i64 @thalweg_poll(i64 %a1)
  %v293 = icmp slt i64 %v292, 0
  br i1 %v293, label %b294, label %b295
b294:
  %v296 = inttoptr i64 %a1 to ptr
  %v297 = load atomic i64, ptr %v296 seq_cst, align 8
  %v298 = icmp slt i64 %v297, 0
  %v299 = getelementptr i8, ptr %v296, i64 64
  %v300 = load atomic i64, ptr %v299 seq_cst, align 8
  %v301 = icmp sle i64 %v300, %v27
  %v302 = and i1 %v298, %v301
  br i1 %v302, label %b303, label %b304
b303:
  store i64 %v292, ptr %v0
  br label %b2
b305:
  br label %b304
b304:
  br label %b295
b295:
  br label %b291
b291:
  store i64 0, ptr %v306
  %v315 = mul i64 %v263, 16
  %v317 = add i64 %v316, %v315
  %v404 = mul i64 %v263, 10240
  %v406 = getelementptr i8, ptr %v48, i64 %v404
  %v482 = mul i64 %v263, 128
  %v484 = getelementptr i8, ptr %v49, i64 %v482
  br label %b307
b307:
  %v309 = load i64, ptr %v306
  %v310 = icmp sge i64 %v309, 5
  br i1 %v310, label %b308, label %b311
b311:
  %v313 = mul i64 %v309, 12
  %v318 = icmp slt i64 %v313, %v317
  br i1 %v318, label %b319, label %b320
b319:
  store <8 x double> splat (double 0x0000000000000000), ptr %v321
  store <8 x double> splat (double 0x0000000000000000), ptr %v322
  store <8 x double> splat (double 0x0000000000000000), ptr %v323
  store <8 x double> splat (double 0x0000000000000000), ptr %v324
  store <8 x double> splat (double 0x0000000000000000), ptr %v325
  store <8 x double> splat (double 0x0000000000000000), ptr %v326
  store <8 x double> splat (double 0x0000000000000000), ptr %v327
  store <8 x double> splat (double 0x0000000000000000), ptr %v328
  store <8 x double> splat (double 0x0000000000000000), ptr %v329
  store <8 x double> splat (double 0x0000000000000000), ptr %v330
  store <8 x double> splat (double 0x0000000000000000), ptr %v331
  store <8 x double> splat (double 0x0000000000000000), ptr %v332
  store <8 x double> splat (double 0x0000000000000000), ptr %v333
  store <8 x double> splat (double 0x0000000000000000), ptr %v334
  store <8 x double> splat (double 0x0000000000000000), ptr %v335
  store <8 x double> splat (double 0x0000000000000000), ptr %v336
  store <8 x double> splat (double 0x0000000000000000), ptr %v337
  store <8 x double> splat (double 0x0000000000000000), ptr %v338
  store <8 x double> splat (double 0x0000000000000000), ptr %v339
  store <8 x double> splat (double 0x0000000000000000), ptr %v340
  store <8 x double> splat (double 0x0000000000000000), ptr %v341
  store <8 x double> splat (double 0x0000000000000000), ptr %v342
  store <8 x double> splat (double 0x0000000000000000), ptr %v343
  store <8 x double> splat (double 0x0000000000000000), ptr %v344
  store i64 0, ptr %v345
  %v375 = mul i64 %v309, 7680
  %v377 = getelementptr i8, ptr %v16, i64 %v375
  br label %b346
b346:
  %v348 = load i64, ptr %v345
  %v349 = icmp sge i64 %v348, 80
  br i1 %v349, label %b347, label %b350
b350:
  %v351 = load <8 x double>, ptr %v321
  %v352 = load <8 x double>, ptr %v322
  %v353 = load <8 x double>, ptr %v323
  %v354 = load <8 x double>, ptr %v324
  %v355 = load <8 x double>, ptr %v325
  %v356 = load <8 x double>, ptr %v326
  %v357 = load <8 x double>, ptr %v327
  %v358 = load <8 x double>, ptr %v328
  %v359 = load <8 x double>, ptr %v329
  %v360 = load <8 x double>, ptr %v330
  %v361 = load <8 x double>, ptr %v331
  %v362 = load <8 x double>, ptr %v332
  %v363 = load <8 x double>, ptr %v333
  %v364 = load <8 x double>, ptr %v334
  %v365 = load <8 x double>, ptr %v335
  %v366 = load <8 x double>, ptr %v336
  %v367 = load <8 x double>, ptr %v337
  %v368 = load <8 x double>, ptr %v338
  %v369 = load <8 x double>, ptr %v339
  %v370 = load <8 x double>, ptr %v340
  %v371 = load <8 x double>, ptr %v341
  %v372 = load <8 x double>, ptr %v342
  %v373 = load <8 x double>, ptr %v343
  %v374 = load <8 x double>, ptr %v344
  %v376 = mul i64 %v348, 96
  %v378 = getelementptr i8, ptr %v377, i64 %v376
  %v379 = load double, ptr %v378, align 1
  %v380 = getelementptr i8, ptr %v378, i64 8
  %v381 = load double, ptr %v380, align 1
  %v382 = getelementptr i8, ptr %v378, i64 16
  %v383 = load double, ptr %v382, align 1
  %v384 = getelementptr i8, ptr %v378, i64 24
  %v385 = load double, ptr %v384, align 1
  %v386 = getelementptr i8, ptr %v378, i64 32
  %v387 = load double, ptr %v386, align 1
  %v388 = getelementptr i8, ptr %v378, i64 40
  %v389 = load double, ptr %v388, align 1
  %v390 = getelementptr i8, ptr %v378, i64 48
  %v391 = load double, ptr %v390, align 1
  %v392 = getelementptr i8, ptr %v378, i64 56
  %v393 = load double, ptr %v392, align 1
  %v394 = getelementptr i8, ptr %v378, i64 64
  %v395 = load double, ptr %v394, align 1
  %v396 = getelementptr i8, ptr %v378, i64 72
  %v397 = load double, ptr %v396, align 1
  %v398 = getelementptr i8, ptr %v378, i64 80
  %v399 = load double, ptr %v398, align 1
  %v400 = getelementptr i8, ptr %v378, i64 88
  %v401 = load double, ptr %v400, align 1
  %v402 = insertelement <1 x double> poison, double %v379, i32 0
  %v403 = shufflevector <1 x double> %v402, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v405 = mul i64 %v348, 128
  %v407 = getelementptr i8, ptr %v406, i64 %v405
  %v408 = load <8 x double>, ptr %v407, align 1
  %v409 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v403, <8 x double> %v408, <8 x double> %v351)
  store <8 x double> %v409, ptr %v321
  %v410 = getelementptr i8, ptr %v407, i64 64
  %v411 = load <8 x double>, ptr %v410, align 1
  %v412 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v403, <8 x double> %v411, <8 x double> %v352)
  store <8 x double> %v412, ptr %v322
  %v413 = insertelement <1 x double> poison, double %v381, i32 0
  %v414 = shufflevector <1 x double> %v413, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v415 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v414, <8 x double> %v408, <8 x double> %v353)
  store <8 x double> %v415, ptr %v323
  %v416 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v414, <8 x double> %v411, <8 x double> %v354)
  store <8 x double> %v416, ptr %v324
  %v417 = insertelement <1 x double> poison, double %v383, i32 0
  %v418 = shufflevector <1 x double> %v417, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v419 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v418, <8 x double> %v408, <8 x double> %v355)
  store <8 x double> %v419, ptr %v325
  %v420 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v418, <8 x double> %v411, <8 x double> %v356)
  store <8 x double> %v420, ptr %v326
  %v421 = insertelement <1 x double> poison, double %v385, i32 0
  %v422 = shufflevector <1 x double> %v421, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v423 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v422, <8 x double> %v408, <8 x double> %v357)
  store <8 x double> %v423, ptr %v327
  %v424 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v422, <8 x double> %v411, <8 x double> %v358)
  store <8 x double> %v424, ptr %v328
  %v425 = insertelement <1 x double> poison, double %v387, i32 0
  %v426 = shufflevector <1 x double> %v425, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v427 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v426, <8 x double> %v408, <8 x double> %v359)
  store <8 x double> %v427, ptr %v329
  %v428 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v426, <8 x double> %v411, <8 x double> %v360)
  store <8 x double> %v428, ptr %v330
  %v429 = insertelement <1 x double> poison, double %v389, i32 0
  %v430 = shufflevector <1 x double> %v429, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v431 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v430, <8 x double> %v408, <8 x double> %v361)
  store <8 x double> %v431, ptr %v331
  %v432 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v430, <8 x double> %v411, <8 x double> %v362)
  store <8 x double> %v432, ptr %v332
  %v433 = insertelement <1 x double> poison, double %v391, i32 0
  %v434 = shufflevector <1 x double> %v433, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v435 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v434, <8 x double> %v408, <8 x double> %v363)
  store <8 x double> %v435, ptr %v333
  %v436 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v434, <8 x double> %v411, <8 x double> %v364)
  store <8 x double> %v436, ptr %v334
  %v437 = insertelement <1 x double> poison, double %v393, i32 0
  %v438 = shufflevector <1 x double> %v437, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v439 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v438, <8 x double> %v408, <8 x double> %v365)
  store <8 x double> %v439, ptr %v335
  %v440 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v438, <8 x double> %v411, <8 x double> %v366)
  store <8 x double> %v440, ptr %v336
  %v441 = insertelement <1 x double> poison, double %v395, i32 0
  %v442 = shufflevector <1 x double> %v441, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v443 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v442, <8 x double> %v408, <8 x double> %v367)
  store <8 x double> %v443, ptr %v337
  %v444 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v442, <8 x double> %v411, <8 x double> %v368)
  store <8 x double> %v444, ptr %v338
  %v445 = insertelement <1 x double> poison, double %v397, i32 0
  %v446 = shufflevector <1 x double> %v445, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v447 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v446, <8 x double> %v408, <8 x double> %v369)
  store <8 x double> %v447, ptr %v339
  %v448 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v446, <8 x double> %v411, <8 x double> %v370)
  store <8 x double> %v448, ptr %v340
  %v449 = insertelement <1 x double> poison, double %v399, i32 0
  %v450 = shufflevector <1 x double> %v449, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v451 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v450, <8 x double> %v408, <8 x double> %v371)
  store <8 x double> %v451, ptr %v341
  %v452 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v450, <8 x double> %v411, <8 x double> %v372)
  store <8 x double> %v452, ptr %v342
  %v453 = insertelement <1 x double> poison, double %v401, i32 0
  %v454 = shufflevector <1 x double> %v453, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v455 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v454, <8 x double> %v408, <8 x double> %v373)
  store <8 x double> %v455, ptr %v343
  %v456 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v454, <8 x double> %v411, <8 x double> %v374)
  store <8 x double> %v456, ptr %v344
  %v457 = add nsw i64 %v348, 1
  store i64 %v457, ptr %v345
  br label %b346
b347:
  %v458 = load <8 x double>, ptr %v321
  %v459 = load <8 x double>, ptr %v322
  %v460 = load <8 x double>, ptr %v323
  %v461 = load <8 x double>, ptr %v324
  %v462 = load <8 x double>, ptr %v325
  %v463 = load <8 x double>, ptr %v326
  %v464 = load <8 x double>, ptr %v327
  %v465 = load <8 x double>, ptr %v328
  %v466 = load <8 x double>, ptr %v329
  %v467 = load <8 x double>, ptr %v330
  %v468 = load <8 x double>, ptr %v331
  %v469 = load <8 x double>, ptr %v332
  %v470 = load <8 x double>, ptr %v333
  %v471 = load <8 x double>, ptr %v334
  %v472 = load <8 x double>, ptr %v335
  %v473 = load <8 x double>, ptr %v336
  %v474 = load <8 x double>, ptr %v337
  %v475 = load <8 x double>, ptr %v338
  %v476 = load <8 x double>, ptr %v339
  %v477 = load <8 x double>, ptr %v340
  %v478 = load <8 x double>, ptr %v341
  %v479 = load <8 x double>, ptr %v342
  %v480 = load <8 x double>, ptr %v343
  %v481 = load <8 x double>, ptr %v344
  %v483 = mul i64 %v309, 4608
  %v485 = getelementptr i8, ptr %v484, i64 %v483
  store <8 x double> %v458, ptr %v485, align 1
  %v486 = getelementptr i8, ptr %v485, i64 64
  store <8 x double> %v459, ptr %v486, align 1
  %v487 = getelementptr i8, ptr %v485, i64 384
  store <8 x double> %v460, ptr %v487, align 1
  %v488 = getelementptr i8, ptr %v485, i64 448
  store <8 x double> %v461, ptr %v488, align 1
  %v489 = getelementptr i8, ptr %v485, i64 768
  store <8 x double> %v462, ptr %v489, align 1
  %v490 = getelementptr i8, ptr %v485, i64 832
  store <8 x double> %v463, ptr %v490, align 1
  %v491 = getelementptr i8, ptr %v485, i64 1152
  store <8 x double> %v464, ptr %v491, align 1
  %v492 = getelementptr i8, ptr %v485, i64 1216
  store <8 x double> %v465, ptr %v492, align 1
  %v493 = getelementptr i8, ptr %v485, i64 1536
  store <8 x double> %v466, ptr %v493, align 1
  %v494 = getelementptr i8, ptr %v485, i64 1600
  store <8 x double> %v467, ptr %v494, align 1
  %v495 = getelementptr i8, ptr %v485, i64 1920
  store <8 x double> %v468, ptr %v495, align 1
  %v496 = getelementptr i8, ptr %v485, i64 1984
  store <8 x double> %v469, ptr %v496, align 1
  %v497 = getelementptr i8, ptr %v485, i64 2304
  store <8 x double> %v470, ptr %v497, align 1
  %v498 = getelementptr i8, ptr %v485, i64 2368
  store <8 x double> %v471, ptr %v498, align 1
  %v499 = getelementptr i8, ptr %v485, i64 2688
  store <8 x double> %v472, ptr %v499, align 1
  %v500 = getelementptr i8, ptr %v485, i64 2752
  store <8 x double> %v473, ptr %v500, align 1
  %v501 = getelementptr i8, ptr %v485, i64 3072
  store <8 x double> %v474, ptr %v501, align 1
  %v502 = getelementptr i8, ptr %v485, i64 3136
  store <8 x double> %v475, ptr %v502, align 1
  %v503 = getelementptr i8, ptr %v485, i64 3456
  store <8 x double> %v476, ptr %v503, align 1
  %v504 = getelementptr i8, ptr %v485, i64 3520
  store <8 x double> %v477, ptr %v504, align 1
  %v505 = getelementptr i8, ptr %v485, i64 3840
  store <8 x double> %v478, ptr %v505, align 1
  %v506 = getelementptr i8, ptr %v485, i64 3904
  store <8 x double> %v479, ptr %v506, align 1
  %v507 = getelementptr i8, ptr %v485, i64 4224
  store <8 x double> %v480, ptr %v507, align 1
  %v508 = getelementptr i8, ptr %v485, i64 4288
  store <8 x double> %v481, ptr %v508, align 1
  br label %b312
b509:
  br label %b320
b320:
  br label %b312
b312:
  %v510 = add nsw i64 %v309, 1
  store i64 %v510, ptr %v306
  br label %b307
b308:
  %v511 = add nsw i64 %v263, 1
  store i64 %v511, ptr %v260
  br label %b261
b262:
  store i64 0, ptr %v512
  %v546 = mul i64 %v78, 8
  %v548 = getelementptr i8, ptr %v49, i64 %v546
  %v569 = getelementptr i8, ptr %v12, i64 %v120
  %v573 = mul i64 %v24, 15360
  %v577 = getelementptr i8, ptr %v12, i64 %v573
  %v647 = getelementptr i8, ptr %v569, i64 %v546
  %v650 = mul i64 %v78, 480
  %v651 = getelementptr i8, ptr %v577, i64 %v650
  br label %b513
b513:
  %v515 = load i64, ptr %v512
  %v516 = icmp sge i64 %v515, 60
  br i1 %v516, label %b514, label %b517
b517:
  %v518 = load i64, ptr %v1
  %v519 = sub i64 %v518, 118
  store i64 %v519, ptr %v1
  %v520 = load i64, ptr %v1
  %v521 = icmp slt i64 %v520, 0
  br i1 %v521, label %b522, label %b523, !prof !0
b522:
  store i64 524288, ptr %v1
  %v524 = call i64 @thalweg_poll(i64 %a1)
  %v525 = icmp slt i64 %v524, 0
  br i1 %v525, label %b526, label %b527
b526:
  %v528 = inttoptr i64 %a1 to ptr
  %v529 = load atomic i64, ptr %v528 seq_cst, align 8
  %v530 = icmp slt i64 %v529, 0
  %v531 = getelementptr i8, ptr %v528, i64 64
  %v532 = load atomic i64, ptr %v531 seq_cst, align 8
  %v533 = icmp sle i64 %v532, %v27
  %v534 = and i1 %v530, %v533
  br i1 %v534, label %b535, label %b536
b535:
  store i64 %v524, ptr %v0
  br label %b2
b537:
  br label %b536
b536:
  br label %b527
b527:
  br label %b523
b523:
  %v539 = add i64 %v76, %v515
  %v540 = call i64 @llvm.smax.i64(i64 0, i64 %v539)
  %v541 = mul i64 %v540, -1
  %v542 = add i64 %v78, %v541
  %v543 = icmp sle i64 8, %v542
  br i1 %v543, label %b544, label %b545
b544:
  %v547 = mul i64 %v515, 384
  %v549 = getelementptr i8, ptr %v548, i64 %v547
  %v550 = getelementptr i8, ptr %v549, i64 -64
  %v551 = load <8 x double>, ptr %v550, align 1
  %v552 = fdiv <8 x double> %v551, splat (double 0x4053C00000000000)
  %v553 = call i64 @llvm.smax.i64(i64 0, i64 %v542)
  %v554 = ashr i64 %v553, 4
  store i64 0, ptr %v555
  %v561 = mul i64 %v540, 8
  %v563 = getelementptr i8, ptr %v49, i64 %v547
  %v564 = getelementptr i8, ptr %v563, i64 %v561
  %v568 = mul i64 %v515, 480
  %v570 = getelementptr i8, ptr %v569, i64 %v568
  %v571 = getelementptr i8, ptr %v570, i64 %v561
  %v574 = mul i64 %v515, 8
  %v575 = mul i64 %v540, 480
  %v578 = getelementptr i8, ptr %v577, i64 %v574
  %v579 = getelementptr i8, ptr %v578, i64 %v575
  br label %b556
b556:
  %v558 = load i64, ptr %v555
  %v559 = icmp sge i64 %v558, %v554
  br i1 %v559, label %b557, label %b560
b560:
  %v562 = mul i64 %v558, 128
  %v565 = getelementptr i8, ptr %v564, i64 %v562
  %v566 = load <16 x double>, ptr %v565, align 1
  %v567 = fdiv <16 x double> %v566, splat (double 0x4053C00000000000)
  %v572 = getelementptr i8, ptr %v571, i64 %v562
  store <16 x double> %v567, ptr %v572, align 1
  %v576 = mul i64 %v558, 7680
  %v580 = getelementptr i8, ptr %v579, i64 %v576
  %v581 = getelementptr i8, ptr %v580, i64 480
  %v582 = getelementptr i8, ptr %v580, i64 960
  %v583 = getelementptr i8, ptr %v580, i64 1440
  %v584 = getelementptr i8, ptr %v580, i64 1920
  %v585 = getelementptr i8, ptr %v580, i64 2400
  %v586 = getelementptr i8, ptr %v580, i64 2880
  %v587 = getelementptr i8, ptr %v580, i64 3360
  %v588 = getelementptr i8, ptr %v580, i64 3840
  %v589 = getelementptr i8, ptr %v580, i64 4320
  %v590 = getelementptr i8, ptr %v580, i64 4800
  %v591 = getelementptr i8, ptr %v580, i64 5280
  %v592 = getelementptr i8, ptr %v580, i64 5760
  %v593 = getelementptr i8, ptr %v580, i64 6240
  %v594 = getelementptr i8, ptr %v580, i64 6720
  %v595 = getelementptr i8, ptr %v580, i64 7200
  %v596 = extractelement <16 x double> %v567, i32 0
  store double %v596, ptr %v580, align 1
  %v597 = extractelement <16 x double> %v567, i32 1
  store double %v597, ptr %v581, align 1
  %v598 = extractelement <16 x double> %v567, i32 2
  store double %v598, ptr %v582, align 1
  %v599 = extractelement <16 x double> %v567, i32 3
  store double %v599, ptr %v583, align 1
  %v600 = extractelement <16 x double> %v567, i32 4
  store double %v600, ptr %v584, align 1
  %v601 = extractelement <16 x double> %v567, i32 5
  store double %v601, ptr %v585, align 1
  %v602 = extractelement <16 x double> %v567, i32 6
  store double %v602, ptr %v586, align 1
  %v603 = extractelement <16 x double> %v567, i32 7
  store double %v603, ptr %v587, align 1
  %v604 = extractelement <16 x double> %v567, i32 8
  store double %v604, ptr %v588, align 1
  %v605 = extractelement <16 x double> %v567, i32 9
  store double %v605, ptr %v589, align 1
  %v606 = extractelement <16 x double> %v567, i32 10
  store double %v606, ptr %v590, align 1
  %v607 = extractelement <16 x double> %v567, i32 11
  store double %v607, ptr %v591, align 1
  %v608 = extractelement <16 x double> %v567, i32 12
  store double %v608, ptr %v592, align 1
  %v609 = extractelement <16 x double> %v567, i32 13
  store double %v609, ptr %v593, align 1
  %v610 = extractelement <16 x double> %v567, i32 14
  store double %v610, ptr %v594, align 1
  %v611 = extractelement <16 x double> %v567, i32 15
  store double %v611, ptr %v595, align 1
  %v612 = add nsw i64 %v558, 1
  store i64 %v612, ptr %v555
  br label %b556
b557:
  %v613 = mul i64 %v554, 16
  %v614 = add i64 %v540, %v613
  %v615 = ashr i64 %v553, 3
  %v616 = mul i64 %v615, 8
  %v617 = add i64 %v540, %v616
  store i64 %v614, ptr %v618
  br label %b619
b619:
  %v621 = load i64, ptr %v618
  %v622 = icmp sge i64 %v621, %v617
  br i1 %v622, label %b620, label %b623
b623:
  %v624 = mul i64 %v621, 8
  %v625 = getelementptr i8, ptr %v563, i64 %v624
  %v626 = load <8 x double>, ptr %v625, align 1
  %v627 = fdiv <8 x double> %v626, splat (double 0x4053C00000000000)
  %v628 = getelementptr i8, ptr %v570, i64 %v624
  store <8 x double> %v627, ptr %v628, align 1
  %v629 = mul i64 %v621, 480
  %v630 = getelementptr i8, ptr %v578, i64 %v629
  %v631 = getelementptr i8, ptr %v630, i64 480
  %v632 = getelementptr i8, ptr %v630, i64 960
  %v633 = getelementptr i8, ptr %v630, i64 1440
  %v634 = getelementptr i8, ptr %v630, i64 1920
  %v635 = getelementptr i8, ptr %v630, i64 2400
  %v636 = getelementptr i8, ptr %v630, i64 2880
  %v637 = getelementptr i8, ptr %v630, i64 3360
  %v638 = extractelement <8 x double> %v627, i32 0
  store double %v638, ptr %v630, align 1
  %v639 = extractelement <8 x double> %v627, i32 1
  store double %v639, ptr %v631, align 1
  %v640 = extractelement <8 x double> %v627, i32 2
  store double %v640, ptr %v632, align 1
  %v641 = extractelement <8 x double> %v627, i32 3
  store double %v641, ptr %v633, align 1
  %v642 = extractelement <8 x double> %v627, i32 4
  store double %v642, ptr %v634, align 1
  %v643 = extractelement <8 x double> %v627, i32 5
  store double %v643, ptr %v635, align 1
  %v644 = extractelement <8 x double> %v627, i32 6
  store double %v644, ptr %v636, align 1
  %v645 = extractelement <8 x double> %v627, i32 7
  store double %v645, ptr %v637, align 1
  %v646 = add nsw i64 %v621, 8
  store i64 %v646, ptr %v618
  br label %b619
b620:
  %v648 = getelementptr i8, ptr %v647, i64 %v568
  %v649 = getelementptr i8, ptr %v648, i64 -64
  store <8 x double> %v552, ptr %v649, align 1
  %v652 = getelementptr i8, ptr %v651, i64 %v574
  %v653 = getelementptr i8, ptr %v652, i64 -3840
  %v654 = getelementptr i8, ptr %v653, i64 480
  %v655 = getelementptr i8, ptr %v653, i64 960
  %v656 = getelementptr i8, ptr %v653, i64 1440
  %v657 = getelementptr i8, ptr %v653, i64 1920
  %v658 = getelementptr i8, ptr %v653, i64 2400
  %v659 = getelementptr i8, ptr %v653, i64 2880
  %v660 = getelementptr i8, ptr %v653, i64 3360
  %v661 = extractelement <8 x double> %v552, i32 0
  store double %v661, ptr %v653, align 1
  %v662 = extractelement <8 x double> %v552, i32 1
  store double %v662, ptr %v654, align 1
  %v663 = extractelement <8 x double> %v552, i32 2
  store double %v663, ptr %v655, align 1
  %v664 = extractelement <8 x double> %v552, i32 3
  store double %v664, ptr %v656, align 1
  %v665 = extractelement <8 x double> %v552, i32 4
  store double %v665, ptr %v657, align 1
  %v666 = extractelement <8 x double> %v552, i32 5
  store double %v666, ptr %v658, align 1
  %v667 = extractelement <8 x double> %v552, i32 6
  store double %v667, ptr %v659, align 1
  %v668 = extractelement <8 x double> %v552, i32 7
  store double %v668, ptr %v660, align 1
  br label %b538
b669:
  br label %b545
b545:
  store i64 %v540, ptr %v670
  %v683 = mul i64 %v515, 384
  %v685 = getelementptr i8, ptr %v49, i64 %v683
  %v689 = mul i64 %v515, 480
  %v690 = getelementptr i8, ptr %v569, i64 %v689
  %v692 = mul i64 %v515, 8
  %v694 = getelementptr i8, ptr %v577, i64 %v692
  br label %b671
b671:
  %v673 = load i64, ptr %v670
  %v674 = icmp sge i64 %v673, %v78
  br i1 %v674, label %b672, label %b675
b675:
  %v676 = mul i64 %v673, -1
  %v677 = add i64 %v78, %v676
  %v678 = call i64 @llvm.smin.i64(i64 8, i64 %v677)
  %v679 = trunc i64 %v678 to i32
  %v680 = insertelement <1 x i32> poison, i32 %v679, i32 0
  %v681 = shufflevector <1 x i32> %v680, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v682 = icmp slt <8 x i32> %v235, %v681
  %v684 = mul i64 %v673, 8
  %v686 = getelementptr i8, ptr %v685, i64 %v684
  %v687 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v686, i32 1, <8 x i1> %v682, <8 x double> zeroinitializer)
  %v688 = fdiv <8 x double> %v687, splat (double 0x4053C00000000000)
  %v691 = getelementptr i8, ptr %v690, i64 %v684
  call void @llvm.masked.store.v8f64.p0(<8 x double> %v688, ptr %v691, i32 1, <8 x i1> %v682)
  %v693 = mul i64 %v673, 480
  %v695 = getelementptr i8, ptr %v694, i64 %v693
  store <8 x double> %v688, ptr %v696
  %v697 = bitcast <8 x i1> %v682 to i8
  %v698 = zext i8 %v697 to i64
  call void @copy_lanes_i64(ptr %v695, i64 480, ptr %v696, i64 8, i64 %v698)
  %v699 = add nsw i64 %v673, 8
  store i64 %v699, ptr %v670
  br label %b671
b672:
  br label %b538
b538:
  %v700 = add nsw i64 %v515, 1
  store i64 %v700, ptr %v512
  br label %b513
b514:
  %v701 = add nsw i64 %v24, 1
  store i64 %v701, ptr %v21
  br label %b22
b23:
  br label %b2
b2:
  %v702 = load i64, ptr %v0
  ret i64 %v702
b703:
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
define internal i64 @task3_line166(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v17 = alloca i64
  %v37 = alloca i64
  %v54 = alloca i64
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
  %v31 = getelementptr i8, ptr %v8, i64 416
  br label %b18
b18:
  %v20 = load i64, ptr %v17
  %v21 = icmp sge i64 %v20, %v16
  br i1 %v21, label %b19, label %b22
b22:
  %v23 = sub i64 %v20, 0
  %v24 = mul i64 %v20, 8
  %v25 = getelementptr i8, ptr %v8, i64 %v24
  %v26 = load double, ptr %v25, align 1
  %v27 = mul i64 %v20, 480
  %v28 = getelementptr i8, ptr %v4, i64 %v27
  %v29 = getelementptr i8, ptr %v28, i64 416
  %v30 = load <8 x double>, ptr %v29, align 1
  %v32 = load <8 x double>, ptr %v31, align 1
  %v33 = insertelement <1 x double> poison, double %v26, i32 0
  %v34 = shufflevector <1 x double> %v33, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v35 = fmul <8 x double> %v34, %v32
  %v36 = fdiv <8 x double> %v30, %v35
  store i64 0, ptr %v37
  %v48 = getelementptr i8, ptr %v12, i64 %v27
  %v50 = shufflevector <1 x double> %v33, <1 x double> poison, <32 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b38
b38:
  %v40 = load i64, ptr %v37
  %v41 = icmp sge i64 %v40, 1
  br i1 %v41, label %b39, label %b42
b42:
  %v43 = mul i64 %v40, 256
  %v44 = getelementptr i8, ptr %v28, i64 %v43
  %v45 = load <32 x double>, ptr %v44, align 1
  %v46 = getelementptr i8, ptr %v8, i64 %v43
  %v47 = load <32 x double>, ptr %v46, align 1
  %v49 = getelementptr i8, ptr %v48, i64 %v43
  %v51 = fmul <32 x double> %v50, %v47
  %v52 = fdiv <32 x double> %v45, %v51
  store <32 x double> %v52, ptr %v49, align 1
  %v53 = add nsw i64 %v40, 1
  store i64 %v53, ptr %v37
  br label %b38
b39:
  store i64 32, ptr %v54
  br label %b55
b55:
  %v57 = load i64, ptr %v54
  %v58 = icmp sge i64 %v57, 56
  br i1 %v58, label %b56, label %b59
b59:
  %v60 = mul i64 %v57, 8
  %v61 = getelementptr i8, ptr %v28, i64 %v60
  %v62 = load <8 x double>, ptr %v61, align 1
  %v63 = getelementptr i8, ptr %v8, i64 %v60
  %v64 = load <8 x double>, ptr %v63, align 1
  %v65 = getelementptr i8, ptr %v48, i64 %v60
  %v66 = fmul <8 x double> %v34, %v64
  %v67 = fdiv <8 x double> %v62, %v66
  store <8 x double> %v67, ptr %v65, align 1
  %v68 = add nsw i64 %v57, 8
  store i64 %v68, ptr %v54
  br label %b55
b56:
  %v69 = getelementptr i8, ptr %v48, i64 416
  store <8 x double> %v36, ptr %v69, align 1
  %v70 = add nsw i64 %v20, 1
  store i64 %v70, ptr %v17
  br label %b18
b19:
  br label %b2
b2:
  %v71 = load i64, ptr %v0
  ret i64 %v71
b72:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
