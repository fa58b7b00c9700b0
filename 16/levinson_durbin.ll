declare {i64, i1} @llvm.umul.with.overflow.i64(i64, i64)
@thalweg_memory = external global i64
declare i64 @thalweg_acquire(i64, ptr, i64, ptr)
declare i1 @thalweg_claim(i64, i64)
declare i64 @thalweg_poll(i64)
declare <8 x double> @llvm.fma.v8f64(<8 x double>, <8 x double>, <8 x double>)
declare i64 @llvm.smin.i64(i64, i64)
declare <8 x double> @llvm.masked.load.v8f64.p0(ptr, i32, <8 x i1>, <8 x double>)
declare void @llvm.masked.store.v8f64.p0(<8 x double>, ptr, i32, <8 x i1>)
declare void @thalweg_set_aside(ptr, ptr)
declare void @thalweg_release_spares(ptr)
declare void @thalweg_retain(i64)
declare void @thalweg_release(i64)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v27 = alloca i1
  %v40 = alloca i64
  store i64 0, ptr %v40
  %v52 = alloca i64
  %v61 = alloca i64
  %v71 = alloca double
  %v72 = alloca i64
  %v94 = alloca <8 x double>
  %v95 = alloca <8 x double>
  %v96 = alloca <8 x double>
  %v97 = alloca <8 x double>
  %v100 = alloca i64
  %v135 = alloca <8 x double>
  %v136 = alloca <8 x double>
  %v137 = alloca <8 x double>
  %v138 = alloca <8 x double>
  %v141 = alloca i64
  %v165 = alloca <8 x double>
  %v166 = alloca <8 x double>
  %v167 = alloca <8 x double>
  %v168 = alloca <8 x double>
  %v169 = alloca i64
  %v222 = alloca [8 x i64]
  store [8 x i64] zeroinitializer, ptr %v222
  %v223 = alloca i64
  store i64 0, ptr %v223
  %v246 = alloca i64
  %v264 = alloca i64
  %v283 = alloca i64
  %v320 = alloca i64
  %v333 = alloca i64
  %v361 = alloca i64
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
  %v19 = icmp eq i64 %v16, 121
  %v20 = and i1 true, %v19
  %v21 = icmp eq i64 %v18, 8
  %v22 = icmp slt i64 121, 2
  %v23 = or i1 %v21, %v22
  %v24 = icmp eq i64 121, 0
  %v25 = or i1 %v23, %v24
  %v26 = and i1 %v20, %v25
  store i1 %v26, ptr %v27
  %v28 = load i1, ptr %v27
  %v29 = xor i1 %v28, -1
  br i1 %v29, label %b30, label %b31, !prof !0
b30:
  ret i64 -1
b32:
  br label %b31
b31:
  %v33 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 8, i64 120)
  %v34 = extractvalue {i64, i1} %v33, 0
  %v35 = extractvalue {i64, i1} %v33, 1
  %v36 = xor i1 %v35, -1
  %v37 = icmp sge i64 120, 0
  %v38 = and i1 %v36, %v37
  %v39 = and i1 true, %v38
  %v41 = select i1 %v39, i64 %v34, i64 -1
  %v42 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v40, i64 %v41, ptr null)
  %v43 = icmp eq i64 %v42, 0
  br i1 %v43, label %b44, label %b45, !prof !0
b44:
  %v46 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v46, label %b47, label %b48
b47:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b48
b48:
  store i64 -3, ptr %v0
  br label %b2
b49:
  br label %b45
b45:
  %v50 = inttoptr i64 %v42 to ptr
  %v51 = getelementptr i8, ptr %v50, i64 64
  store i64 0, ptr %v52
  br label %b53
b53:
  %v55 = load i64, ptr %v52
  %v56 = icmp sge i64 %v55, 3
  br i1 %v56, label %b54, label %b57
b57:
  %v58 = mul i64 %v55, 256
  %v59 = getelementptr i8, ptr %v51, i64 %v58
  store <32 x double> splat (double 0x0000000000000000), ptr %v59, align 1
  %v60 = add nsw i64 %v55, 1
  store i64 %v60, ptr %v52
  br label %b53
b54:
  store i64 96, ptr %v61
  br label %b62
b62:
  %v64 = load i64, ptr %v61
  %v65 = icmp sge i64 %v64, 120
  br i1 %v65, label %b63, label %b66
b66:
  %v67 = mul i64 %v64, 8
  %v68 = getelementptr i8, ptr %v51, i64 %v67
  store <8 x double> splat (double 0x0000000000000000), ptr %v68, align 1
  %v69 = add nsw i64 %v64, 8
  store i64 %v69, ptr %v61
  br label %b62
b63:
  %v70 = load double, ptr %v6, align 1
  store double %v70, ptr %v71
  store i64 0, ptr %v72
  %v179 = trunc <8 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7> to <8 x i32>
  %v239 = getelementptr i8, ptr %v51, i64 56
  %v240 = getelementptr i8, ptr %v239, i64 -56
  br label %b73
b73:
  %v75 = load i64, ptr %v72
  %v76 = icmp sge i64 %v75, 120
  br i1 %v76, label %b74, label %b77
b77:
  %v78 = load double, ptr %v71
  %v79 = load i64, ptr %v1
  %v80 = sub i64 %v79, 188
  store i64 %v80, ptr %v1
  %v81 = load i64, ptr %v1
  %v82 = icmp slt i64 %v81, 0
  br i1 %v82, label %b83, label %b84, !prof !0
b83:
  store i64 524288, ptr %v1
  %v85 = call i64 @thalweg_poll(i64 %a0)
  %v86 = icmp slt i64 %v85, 0
  br i1 %v86, label %b87, label %b88
b87:
  store i64 %v85, ptr %v0
  br label %b2
b89:
  br label %b88
b88:
  br label %b84
b84:
  %v90 = mul i64 %v75, 8
  %v91 = getelementptr i8, ptr %v6, i64 %v90
  %v92 = getelementptr i8, ptr %v91, i64 8
  %v93 = load double, ptr %v92, align 1
  store <8 x double> splat (double 0x0000000000000000), ptr %v94
  store <8 x double> splat (double 0x0000000000000000), ptr %v95
  store <8 x double> splat (double 0x0000000000000000), ptr %v96
  store <8 x double> splat (double 0x0000000000000000), ptr %v97
  %v98 = ashr i64 %v75, 5
  %v99 = mul i64 %v98, 32
  store i64 0, ptr %v100
  br label %b101
b101:
  %v103 = load i64, ptr %v100
  %v104 = icmp sge i64 %v103, %v99
  br i1 %v104, label %b102, label %b105
b105:
  %v106 = load <8 x double>, ptr %v94
  %v107 = load <8 x double>, ptr %v95
  %v108 = load <8 x double>, ptr %v96
  %v109 = load <8 x double>, ptr %v97
  %v110 = mul i64 %v103, 8
  %v111 = getelementptr i8, ptr %v51, i64 %v110
  %v112 = load <32 x double>, ptr %v111, align 1
  %v113 = mul i64 %v103, -8
  %v114 = getelementptr i8, ptr %v91, i64 %v113
  %v115 = getelementptr i8, ptr %v114, i64 -248
  %v116 = load <32 x double>, ptr %v115, align 1
  %v117 = shufflevector <32 x double> %v116, <32 x double> poison, <32 x i32> <i32 31, i32 30, i32 29, i32 28, i32 27, i32 26, i32 25, i32 24, i32 23, i32 22, i32 21, i32 20, i32 19, i32 18, i32 17, i32 16, i32 15, i32 14, i32 13, i32 12, i32 11, i32 10, i32 9, i32 8, i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %v118 = shufflevector <32 x double> %v112, <32 x double> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v119 = shufflevector <32 x double> %v117, <32 x double> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v120 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v118, <8 x double> %v119, <8 x double> %v106)
  store <8 x double> %v120, ptr %v94
  %v121 = shufflevector <32 x double> %v112, <32 x double> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v122 = shufflevector <32 x double> %v117, <32 x double> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v123 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v121, <8 x double> %v122, <8 x double> %v107)
  store <8 x double> %v123, ptr %v95
  %v124 = shufflevector <32 x double> %v112, <32 x double> poison, <8 x i32> <i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23>
  %v125 = shufflevector <32 x double> %v117, <32 x double> poison, <8 x i32> <i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23>
  %v126 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v124, <8 x double> %v125, <8 x double> %v108)
  store <8 x double> %v126, ptr %v96
  %v127 = shufflevector <32 x double> %v112, <32 x double> poison, <8 x i32> <i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %v128 = shufflevector <32 x double> %v117, <32 x double> poison, <8 x i32> <i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %v129 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v127, <8 x double> %v128, <8 x double> %v109)
  store <8 x double> %v129, ptr %v97
  %v130 = add nsw i64 %v103, 32
  store i64 %v130, ptr %v100
  br label %b101
b102:
  %v131 = load <8 x double>, ptr %v94
  %v132 = load <8 x double>, ptr %v95
  %v133 = load <8 x double>, ptr %v96
  %v134 = load <8 x double>, ptr %v97
  store <8 x double> %v131, ptr %v135
  store <8 x double> %v132, ptr %v136
  store <8 x double> %v133, ptr %v137
  store <8 x double> %v134, ptr %v138
  %v139 = ashr i64 %v75, 3
  %v140 = mul i64 %v139, 8
  store i64 %v99, ptr %v141
  br label %b142
b142:
  %v144 = load i64, ptr %v141
  %v145 = icmp sge i64 %v144, %v140
  br i1 %v145, label %b143, label %b146
b146:
  %v147 = load <8 x double>, ptr %v135
  %v148 = load <8 x double>, ptr %v136
  %v149 = load <8 x double>, ptr %v137
  %v150 = load <8 x double>, ptr %v138
  %v151 = mul i64 %v144, 8
  %v152 = getelementptr i8, ptr %v51, i64 %v151
  %v153 = load <8 x double>, ptr %v152, align 1
  %v154 = mul i64 %v144, -8
  %v155 = getelementptr i8, ptr %v91, i64 %v154
  %v156 = getelementptr i8, ptr %v155, i64 -56
  %v157 = load <8 x double>, ptr %v156, align 1
  %v158 = shufflevector <8 x double> %v157, <8 x double> poison, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  store <8 x double> %v148, ptr %v135
  store <8 x double> %v149, ptr %v136
  store <8 x double> %v150, ptr %v137
  %v159 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v153, <8 x double> %v158, <8 x double> %v147)
  store <8 x double> %v159, ptr %v138
  %v160 = add nsw i64 %v144, 8
  store i64 %v160, ptr %v141
  br label %b142
b143:
  %v161 = load <8 x double>, ptr %v135
  %v162 = load <8 x double>, ptr %v136
  %v163 = load <8 x double>, ptr %v137
  %v164 = load <8 x double>, ptr %v138
  store <8 x double> %v161, ptr %v165
  store <8 x double> %v162, ptr %v166
  store <8 x double> %v163, ptr %v167
  store <8 x double> %v164, ptr %v168
  store i64 %v140, ptr %v169
  br label %b170
b170:
  %v172 = load i64, ptr %v169
  %v173 = icmp sge i64 %v172, %v75
  br i1 %v173, label %b171, label %b174
b174:
  %v175 = load <8 x double>, ptr %v165
  %v176 = load <8 x double>, ptr %v166
  %v177 = load <8 x double>, ptr %v167
  %v178 = load <8 x double>, ptr %v168
  %v180 = mul i64 %v172, -1
  %v181 = add i64 %v75, %v180
  %v182 = call i64 @llvm.smin.i64(i64 8, i64 %v181)
  %v183 = trunc i64 %v182 to i32
  %v184 = insertelement <1 x i32> poison, i32 %v183, i32 0
  %v185 = shufflevector <1 x i32> %v184, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v186 = icmp slt <8 x i32> %v179, %v185
  %v187 = mul i64 %v172, 8
  %v188 = getelementptr i8, ptr %v51, i64 %v187
  %v189 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v188, i32 1, <8 x i1> %v186, <8 x double> zeroinitializer)
  %v190 = mul i64 %v172, -8
  %v191 = getelementptr i8, ptr %v91, i64 %v190
  %v192 = getelementptr i8, ptr %v191, i64 -56
  %v193 = shufflevector <8 x i1> %v186, <8 x i1> poison, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %v194 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v192, i32 1, <8 x i1> %v193, <8 x double> zeroinitializer)
  %v195 = shufflevector <8 x double> %v194, <8 x double> poison, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  store <8 x double> %v176, ptr %v165
  store <8 x double> %v177, ptr %v166
  store <8 x double> %v178, ptr %v167
  %v196 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v189, <8 x double> %v195, <8 x double> %v175)
  %v197 = select <8 x i1> %v186, <8 x double> %v196, <8 x double> %v175
  store <8 x double> %v197, ptr %v168
  %v198 = add nsw i64 %v172, 8
  store i64 %v198, ptr %v169
  br label %b170
b171:
  %v199 = load <8 x double>, ptr %v165
  %v200 = load <8 x double>, ptr %v166
  %v201 = load <8 x double>, ptr %v167
  %v202 = load <8 x double>, ptr %v168
  %v203 = fadd <8 x double> %v199, %v201
  %v204 = fadd <8 x double> %v200, %v202
  %v205 = fadd <8 x double> %v203, %v204
  %v206 = shufflevector <8 x double> %v205, <8 x double> poison, <8 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6>
  %v207 = fadd <8 x double> %v205, %v206
  %v208 = shufflevector <8 x double> %v207, <8 x double> poison, <8 x i32> <i32 2, i32 3, i32 0, i32 1, i32 6, i32 7, i32 4, i32 5>
  %v209 = fadd <8 x double> %v207, %v208
  %v210 = shufflevector <8 x double> %v209, <8 x double> poison, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2, i32 3>
  %v211 = fadd <8 x double> %v209, %v210
  %v212 = extractelement <8 x double> %v211, i32 0
  %v213 = fsub double %v93, %v212
  %v214 = fdiv double %v213, %v78
  %v215 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 8, i64 %v75)
  %v216 = extractvalue {i64, i1} %v215, 0
  %v217 = extractvalue {i64, i1} %v215, 1
  %v218 = xor i1 %v217, -1
  %v219 = icmp sge i64 %v75, 0
  %v220 = and i1 %v218, %v219
  %v221 = and i1 true, %v220
  %v224 = select i1 %v221, i64 %v216, i64 -1
  %v225 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v223, i64 %v224, ptr %v222)
  %v226 = icmp eq i64 %v225, 0
  br i1 %v226, label %b227, label %b228, !prof !0
b227:
  %v229 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v229, label %b230, label %b231
b230:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b231
b231:
  store i64 -3, ptr %v0
  br label %b2
b232:
  br label %b228
b228:
  %v233 = inttoptr i64 %v225 to ptr
  %v234 = getelementptr i8, ptr %v233, i64 64
  %v236 = icmp sle i64 8, %v75
  br i1 %v236, label %b237, label %b238
b237:
  %v241 = load <8 x double>, ptr %v240, align 1
  %v242 = shufflevector <8 x double> %v241, <8 x double> poison, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %v243 = insertelement <1 x double> poison, double %v214, i32 0
  %v244 = shufflevector <1 x double> %v243, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v245 = fmul <8 x double> %v244, %v242
  store i64 0, ptr %v246
  %v253 = getelementptr i8, ptr %v51, i64 %v90
  %v261 = shufflevector <1 x double> %v243, <1 x double> poison, <32 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b247
b247:
  %v249 = load i64, ptr %v246
  %v250 = icmp sge i64 %v249, %v98
  br i1 %v250, label %b248, label %b251
b251:
  %v252 = mul i64 %v249, -256
  %v254 = getelementptr i8, ptr %v253, i64 %v252
  %v255 = getelementptr i8, ptr %v254, i64 -8
  %v256 = getelementptr i8, ptr %v255, i64 -248
  %v257 = load <32 x double>, ptr %v256, align 1
  %v258 = shufflevector <32 x double> %v257, <32 x double> poison, <32 x i32> <i32 31, i32 30, i32 29, i32 28, i32 27, i32 26, i32 25, i32 24, i32 23, i32 22, i32 21, i32 20, i32 19, i32 18, i32 17, i32 16, i32 15, i32 14, i32 13, i32 12, i32 11, i32 10, i32 9, i32 8, i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %v259 = mul i64 %v249, 256
  %v260 = getelementptr i8, ptr %v234, i64 %v259
  %v262 = fmul <32 x double> %v261, %v258
  store <32 x double> %v262, ptr %v260, align 1
  %v263 = add nsw i64 %v249, 1
  store i64 %v263, ptr %v246
  br label %b247
b248:
  store i64 %v99, ptr %v264
  br label %b265
b265:
  %v267 = load i64, ptr %v264
  %v268 = icmp sge i64 %v267, %v140
  br i1 %v268, label %b266, label %b269
b269:
  %v270 = mul i64 %v267, -8
  %v271 = getelementptr i8, ptr %v253, i64 %v270
  %v272 = getelementptr i8, ptr %v271, i64 -8
  %v273 = getelementptr i8, ptr %v272, i64 -56
  %v274 = load <8 x double>, ptr %v273, align 1
  %v275 = shufflevector <8 x double> %v274, <8 x double> poison, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %v276 = mul i64 %v267, 8
  %v277 = getelementptr i8, ptr %v234, i64 %v276
  %v278 = fmul <8 x double> %v244, %v275
  store <8 x double> %v278, ptr %v277, align 1
  %v279 = add nsw i64 %v267, 8
  store i64 %v279, ptr %v264
  br label %b265
b266:
  %v280 = getelementptr i8, ptr %v234, i64 %v90
  %v281 = getelementptr i8, ptr %v280, i64 -64
  store <8 x double> %v245, ptr %v281, align 1
  br label %b235
b282:
  br label %b238
b238:
  store i64 0, ptr %v283
  %v297 = getelementptr i8, ptr %v51, i64 %v90
  %v306 = insertelement <1 x double> poison, double %v214, i32 0
  %v307 = shufflevector <1 x double> %v306, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b284
b284:
  %v286 = load i64, ptr %v283
  %v287 = icmp sge i64 %v286, %v75
  br i1 %v287, label %b285, label %b288
b288:
  %v289 = mul i64 %v286, -1
  %v290 = add i64 %v75, %v289
  %v291 = call i64 @llvm.smin.i64(i64 8, i64 %v290)
  %v292 = trunc i64 %v291 to i32
  %v293 = insertelement <1 x i32> poison, i32 %v292, i32 0
  %v294 = shufflevector <1 x i32> %v293, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v295 = icmp slt <8 x i32> %v179, %v294
  %v296 = mul i64 %v286, -8
  %v298 = getelementptr i8, ptr %v297, i64 %v296
  %v299 = getelementptr i8, ptr %v298, i64 -8
  %v300 = getelementptr i8, ptr %v299, i64 -56
  %v301 = shufflevector <8 x i1> %v295, <8 x i1> poison, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %v302 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v300, i32 1, <8 x i1> %v301, <8 x double> zeroinitializer)
  %v303 = shufflevector <8 x double> %v302, <8 x double> poison, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %v304 = mul i64 %v286, 8
  %v305 = getelementptr i8, ptr %v234, i64 %v304
  %v308 = fmul <8 x double> %v307, %v303
  call void @llvm.masked.store.v8f64.p0(<8 x double> %v308, ptr %v305, i32 1, <8 x i1> %v295)
  %v309 = add nsw i64 %v286, 8
  store i64 %v309, ptr %v283
  br label %b284
b285:
  br label %b235
b235:
  br i1 %v236, label %b311, label %b312
b311:
  %v313 = getelementptr i8, ptr %v51, i64 %v90
  %v314 = getelementptr i8, ptr %v313, i64 -64
  %v315 = load <8 x double>, ptr %v314, align 1
  %v316 = getelementptr i8, ptr %v234, i64 %v90
  %v317 = getelementptr i8, ptr %v316, i64 -64
  %v318 = load <8 x double>, ptr %v317, align 1
  %v319 = fsub <8 x double> %v315, %v318
  store i64 0, ptr %v320
  br label %b321
b321:
  %v323 = load i64, ptr %v320
  %v324 = icmp sge i64 %v323, %v98
  br i1 %v324, label %b322, label %b325
b325:
  %v326 = mul i64 %v323, 256
  %v327 = getelementptr i8, ptr %v51, i64 %v326
  %v328 = load <32 x double>, ptr %v327, align 1
  %v329 = getelementptr i8, ptr %v234, i64 %v326
  %v330 = load <32 x double>, ptr %v329, align 1
  %v331 = fsub <32 x double> %v328, %v330
  store <32 x double> %v331, ptr %v327, align 1
  %v332 = add nsw i64 %v323, 1
  store i64 %v332, ptr %v320
  br label %b321
b322:
  store i64 %v99, ptr %v333
  br label %b334
b334:
  %v336 = load i64, ptr %v333
  %v337 = icmp sge i64 %v336, %v140
  br i1 %v337, label %b335, label %b338
b338:
  %v339 = mul i64 %v336, 8
  %v340 = getelementptr i8, ptr %v51, i64 %v339
  %v341 = load <8 x double>, ptr %v340, align 1
  %v342 = getelementptr i8, ptr %v234, i64 %v339
  %v343 = load <8 x double>, ptr %v342, align 1
  %v344 = fsub <8 x double> %v341, %v343
  store <8 x double> %v344, ptr %v340, align 1
  %v345 = add nsw i64 %v336, 8
  store i64 %v345, ptr %v333
  br label %b334
b335:
  %v346 = load i64, ptr %v223
  %v347 = icmp ne i64 %v346, 0
  %v348 = and i64 %v346, 1
  %v349 = icmp eq i64 %v348, 0
  %v350 = and i1 %v347, %v349
  br i1 %v350, label %b351, label %b352
b351:
  %v353 = inttoptr i64 %v346 to ptr
  %v354 = getelementptr i8, ptr %v353, i64 8
  %v355 = load i64, ptr %v354
  %v356 = sub i64 %v355, 1
  %v357 = icmp uge i64 %v356, 4194304
  br i1 %v357, label %b358, label %b359, !prof !0
b358:
  call void @thalweg_set_aside(ptr %v223, ptr %v222)
  br label %b359
b359:
  br label %b352
b352:
  store <8 x double> %v319, ptr %v314, align 1
  br label %b310
b360:
  br label %b312
b312:
  store i64 0, ptr %v361
  br label %b362
b362:
  %v364 = load i64, ptr %v361
  %v365 = icmp sge i64 %v364, %v75
  br i1 %v365, label %b363, label %b366
b366:
  %v367 = mul i64 %v364, -1
  %v368 = add i64 %v75, %v367
  %v369 = call i64 @llvm.smin.i64(i64 8, i64 %v368)
  %v370 = trunc i64 %v369 to i32
  %v371 = insertelement <1 x i32> poison, i32 %v370, i32 0
  %v372 = shufflevector <1 x i32> %v371, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v373 = icmp slt <8 x i32> %v179, %v372
  %v374 = mul i64 %v364, 8
  %v375 = getelementptr i8, ptr %v51, i64 %v374
  %v376 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v375, i32 1, <8 x i1> %v373, <8 x double> zeroinitializer)
  %v377 = getelementptr i8, ptr %v234, i64 %v374
  %v378 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v377, i32 1, <8 x i1> %v373, <8 x double> zeroinitializer)
  %v379 = fsub <8 x double> %v376, %v378
  call void @llvm.masked.store.v8f64.p0(<8 x double> %v379, ptr %v375, i32 1, <8 x i1> %v373)
  %v380 = add nsw i64 %v364, 8
  store i64 %v380, ptr %v361
  br label %b362
b363:
  %v381 = load i64, ptr %v223
  %v382 = icmp ne i64 %v381, 0
  %v383 = and i64 %v381, 1
  %v384 = icmp eq i64 %v383, 0
  %v385 = and i1 %v382, %v384
  br i1 %v385, label %b386, label %b387
b386:
  %v388 = inttoptr i64 %v381 to ptr
  %v389 = getelementptr i8, ptr %v388, i64 8
  %v390 = load i64, ptr %v389
  %v391 = sub i64 %v390, 1
  %v392 = icmp uge i64 %v391, 4194304
  br i1 %v392, label %b393, label %b394, !prof !0
b393:
  call void @thalweg_set_aside(ptr %v223, ptr %v222)
  br label %b394
b394:
  br label %b387
b387:
  br label %b310
b310:
  %v395 = load i64, ptr %v223
  %v396 = icmp ne i64 %v395, 0
  %v397 = and i64 %v395, 1
  %v398 = icmp eq i64 %v397, 0
  %v399 = and i1 %v396, %v398
  br i1 %v399, label %b400, label %b401
b400:
  %v402 = inttoptr i64 %v395 to ptr
  %v403 = getelementptr i8, ptr %v402, i64 8
  %v404 = load i64, ptr %v403
  %v405 = sub i64 %v404, 1
  %v406 = icmp uge i64 %v405, 4194304
  br i1 %v406, label %b407, label %b408, !prof !0
b407:
  call void @thalweg_set_aside(ptr %v223, ptr %v222)
  br label %b408
b408:
  br label %b401
b401:
  %v409 = getelementptr i8, ptr %v51, i64 %v90
  store double %v214, ptr %v409, align 1
  %v410 = fmul double %v214, %v214
  %v411 = fsub double 0x3FF0000000000000, %v410
  %v412 = fmul double %v78, %v411
  store double %v412, ptr %v71
  %v413 = add nsw i64 %v75, 1
  store i64 %v413, ptr %v72
  br label %b73
b74:
  %v414 = load double, ptr %v71
  call void @thalweg_release_spares(ptr %v222)
  call void @thalweg_retain(i64 %v42)
  %v415 = getelementptr i8, ptr %v3, i64 112
  store i64 %v42, ptr %v415
  %v416 = getelementptr i8, ptr %v3, i64 120
  store ptr %v51, ptr %v416
  %v417 = getelementptr i8, ptr %v3, i64 128
  store i64 120, ptr %v417
  %v418 = getelementptr i8, ptr %v3, i64 136
  store i64 8, ptr %v418
  %v419 = getelementptr i8, ptr %v3, i64 144
  store double %v414, ptr %v419
  store i64 0, ptr %v0
  br label %b2
b420:
  br label %b2
b2:
  %v421 = load i64, ptr %v40
  %v422 = icmp ne i64 %v421, 0
  br i1 %v422, label %b423, label %b424
b423:
  call void @thalweg_release(i64 %v421)
  br label %b424
b424:
  %v425 = load i64, ptr %v223
  %v426 = icmp ne i64 %v425, 0
  br i1 %v426, label %b427, label %b428
b427:
  call void @thalweg_release(i64 %v425)
  br label %b428
b428:
  call void @thalweg_release_spares(ptr %v222)
  %v429 = load i64, ptr %v0
  ret i64 %v429
b430:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
