declare i64 @thalweg_poll(i64)
declare i64 @llvm.smin.i64(i64, i64)
declare i64 @llvm.smax.i64(i64, i64)
declare i64 @thalweg_fork(i64, i64, i64, i64, i64, i64)
declare <8 x double> @llvm.masked.load.v8f64.p0(ptr, i32, <8 x i1>, <8 x double>)
declare double @llvm.fabs.f64(double)
declare i1 @thalweg_claim(i64, i64)
declare {i64, i1} @llvm.umul.with.overflow.i64(i64, i64)
@thalweg_memory = external global i64
declare i64 @thalweg_acquire(i64, ptr, i64, ptr)
declare <8 x double> @llvm.floor.v8f64(<8 x double>)
declare <8 x double> @llvm.fabs.v8f64(<8 x double>)
declare <8 x i64> @llvm.smin.v8i64(<8 x i64>, <8 x i64>)
declare <8 x i64> @llvm.smax.v8i64(<8 x i64>, <8 x i64>)
declare void @thalweg_release(i64)
declare void @thalweg_retain(i64)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v48 = alloca i1
  %v54 = alloca [40 x i8], align 64
  %v55 = alloca [40 x i8], align 64
  %v56 = alloca [6 x i64], align 64
  %v71 = alloca <8 x double>
  %v72 = alloca <8 x double>
  %v73 = alloca <8 x double>
  %v74 = alloca <8 x double>
  %v75 = alloca <8 x double>
  %v76 = alloca <8 x double>
  %v77 = alloca <8 x double>
  %v78 = alloca <8 x double>
  %v79 = alloca i64
  %v217 = alloca <8 x double>
  %v236 = alloca i64
  store i64 0, ptr %v236
  %v248 = alloca i64
  %v263 = alloca <32 x double>
  %v275 = alloca i64
  %v288 = alloca <8 x double>
  %v301 = alloca i1
  %v302 = alloca i64
  %v320 = alloca i1
  %v321 = alloca i64
  %v339 = alloca i1
  %v340 = alloca i64
  %v418 = alloca i64
  store i64 0, ptr %v418
  %v430 = alloca i64
  store i64 0, ptr %v430
  %v452 = alloca [13 x i64], align 64
  %v474 = alloca [408 x i8], align 64
  %v475 = alloca i64
  %v484 = alloca i64
  %v494 = alloca i64
  %v529 = alloca i64
  %v547 = alloca [408 x i8], align 64
  %v550 = alloca i64
  %v562 = alloca i64
  %v575 = alloca [408 x i8], align 64
  %v576 = alloca i64
  %v585 = alloca i64
  %v595 = alloca i64
  %v630 = alloca i64
  %v646 = alloca [408 x i8], align 64
  %v648 = alloca i64
  %v659 = alloca i64
  %v684 = alloca i64
  store i64 0, ptr %v684
  %v696 = alloca i64
  %v711 = alloca i64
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
  %v19 = getelementptr i8, ptr %v3, i64 120
  %v20 = load i64, ptr %v19
  %v21 = inttoptr i64 %v20 to ptr
  %v22 = getelementptr i8, ptr %v3, i64 112
  %v23 = load i64, ptr %v22
  %v24 = add i64 %a0, 112
  %v25 = inttoptr i64 %v24 to ptr
  %v26 = getelementptr i8, ptr %v25, i64 16
  %v27 = load i64, ptr %v26
  %v28 = getelementptr i8, ptr %v25, i64 24
  %v29 = load i64, ptr %v28
  %v30 = inttoptr i64 %v27 to ptr
  %v31 = load i64, ptr %v30
  %v32 = inttoptr i64 %v29 to ptr
  %v33 = load i64, ptr %v32
  %v34 = icmp eq i64 %v16, 10000
  %v35 = and i1 true, %v34
  %v36 = icmp eq i64 %v18, 8
  %v37 = icmp slt i64 10000, 2
  %v38 = or i1 %v36, %v37
  %v39 = icmp eq i64 10000, 0
  %v40 = or i1 %v38, %v39
  %v41 = and i1 %v35, %v40
  %v42 = icmp eq i64 %v31, 10000
  %v43 = and i1 %v41, %v42
  %v44 = icmp eq i64 %v33, 8
  %v45 = or i1 %v44, %v37
  %v46 = or i1 %v45, %v39
  %v47 = and i1 %v43, %v46
  store i1 %v47, ptr %v48
  %v49 = load i1, ptr %v48
  %v50 = xor i1 %v49, -1
  br i1 %v50, label %b51, label %b52, !prof !0
b51:
  ret i64 -1
b53:
  br label %b52
b52:
  store ptr %v6, ptr %v56
  %v57 = getelementptr i8, ptr %v56, i64 8
  store i64 %v8, ptr %v57
  %v58 = getelementptr i8, ptr %v56, i64 16
  store ptr %v54, ptr %v58
  %v59 = getelementptr i8, ptr %v56, i64 24
  store i64 0, ptr %v59
  %v60 = getelementptr i8, ptr %v56, i64 32
  store ptr %v55, ptr %v60
  %v61 = getelementptr i8, ptr %v56, i64 40
  store i64 0, ptr %v61
  %v62 = ptrtoint ptr %v56 to i64
  %v63 = icmp sgt i64 5, 0
  br i1 %v63, label %b64, label %b65
b64:
  %v66 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task1_line32 to i64), i64 %v62, i64 %a0, i64 5, i64 17635, i64 1)
  %v67 = icmp ne i64 %v66, 0
  br i1 %v67, label %b68, label %b69, !prof !0
b68:
  store i64 %v66, ptr %v0
  br label %b2
b70:
  br label %b69
b69:
  br label %b65
b65:
  store <8 x double> splat (double 0x7FF0000000000000), ptr %v71
  store <8 x double> splat (double 0x7FF0000000000000), ptr %v72
  store <8 x double> splat (double 0x7FF0000000000000), ptr %v73
  store <8 x double> splat (double 0x7FF0000000000000), ptr %v74
  store <8 x double> splat (double 0xFFF0000000000000), ptr %v75
  store <8 x double> splat (double 0xFFF0000000000000), ptr %v76
  store <8 x double> splat (double 0xFFF0000000000000), ptr %v77
  store <8 x double> splat (double 0xFFF0000000000000), ptr %v78
  store i64 0, ptr %v79
  %v93 = trunc <8 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7> to <8 x i32>
  br label %b80
b80:
  %v82 = load i64, ptr %v79
  %v83 = icmp sge i64 %v82, 5
  br i1 %v83, label %b81, label %b84
b84:
  %v85 = load <8 x double>, ptr %v71
  %v86 = load <8 x double>, ptr %v72
  %v87 = load <8 x double>, ptr %v73
  %v88 = load <8 x double>, ptr %v74
  %v89 = load <8 x double>, ptr %v75
  %v90 = load <8 x double>, ptr %v76
  %v91 = load <8 x double>, ptr %v77
  %v92 = load <8 x double>, ptr %v78
  %v94 = mul i64 %v82, -1
  %v95 = add i64 %v94, 5
  %v96 = call i64 @llvm.smin.i64(i64 %v95, i64 8)
  %v97 = trunc i64 %v96 to i32
  %v98 = insertelement <1 x i32> poison, i32 %v97, i32 0
  %v99 = shufflevector <1 x i32> %v98, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v100 = icmp slt <8 x i32> %v93, %v99
  store <8 x double> %v86, ptr %v71
  store <8 x double> %v87, ptr %v72
  store <8 x double> %v88, ptr %v73
  %v101 = mul i64 %v82, 8
  %v102 = getelementptr i8, ptr %v54, i64 %v101
  %v103 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v102, i32 1, <8 x i1> %v100, <8 x double> zeroinitializer)
  %v104 = fcmp une <8 x double> %v103, %v103
  %v105 = fcmp olt <8 x double> %v103, %v85
  %v106 = select <8 x i1> %v105, <8 x double> %v103, <8 x double> %v85
  %v107 = select <8 x i1> %v104, <8 x double> %v103, <8 x double> %v106
  %v108 = select <8 x i1> %v100, <8 x double> %v107, <8 x double> %v85
  store <8 x double> %v108, ptr %v74
  store <8 x double> %v90, ptr %v75
  store <8 x double> %v91, ptr %v76
  store <8 x double> %v92, ptr %v77
  %v109 = getelementptr i8, ptr %v55, i64 %v101
  %v110 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v109, i32 1, <8 x i1> %v100, <8 x double> zeroinitializer)
  %v111 = fcmp une <8 x double> %v110, %v110
  %v112 = fcmp ogt <8 x double> %v110, %v89
  %v113 = select <8 x i1> %v112, <8 x double> %v110, <8 x double> %v89
  %v114 = select <8 x i1> %v111, <8 x double> %v110, <8 x double> %v113
  %v115 = select <8 x i1> %v100, <8 x double> %v114, <8 x double> %v89
  store <8 x double> %v115, ptr %v78
  %v116 = add nsw i64 %v82, 8
  store i64 %v116, ptr %v79
  br label %b80
b81:
  %v117 = load <8 x double>, ptr %v71
  %v118 = load <8 x double>, ptr %v72
  %v119 = load <8 x double>, ptr %v73
  %v120 = load <8 x double>, ptr %v74
  %v121 = load <8 x double>, ptr %v75
  %v122 = load <8 x double>, ptr %v76
  %v123 = load <8 x double>, ptr %v77
  %v124 = load <8 x double>, ptr %v78
  %v125 = fcmp une <8 x double> %v120, %v120
  %v126 = fcmp olt <8 x double> %v120, %v118
  %v127 = select <8 x i1> %v126, <8 x double> %v120, <8 x double> %v118
  %v128 = select <8 x i1> %v125, <8 x double> %v120, <8 x double> %v127
  %v129 = fcmp une <8 x double> %v128, %v128
  %v130 = fcmp une <8 x double> %v119, %v119
  %v131 = fcmp olt <8 x double> %v119, %v117
  %v132 = select <8 x i1> %v131, <8 x double> %v119, <8 x double> %v117
  %v133 = select <8 x i1> %v130, <8 x double> %v119, <8 x double> %v132
  %v134 = fcmp olt <8 x double> %v128, %v133
  %v135 = select <8 x i1> %v134, <8 x double> %v128, <8 x double> %v133
  %v136 = select <8 x i1> %v129, <8 x double> %v128, <8 x double> %v135
  %v137 = shufflevector <8 x double> %v136, <8 x double> poison, <8 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6>
  %v138 = fcmp une <8 x double> %v137, %v137
  %v139 = fcmp olt <8 x double> %v137, %v136
  %v140 = select <8 x i1> %v139, <8 x double> %v137, <8 x double> %v136
  %v141 = select <8 x i1> %v138, <8 x double> %v137, <8 x double> %v140
  %v142 = shufflevector <8 x double> %v141, <8 x double> poison, <8 x i32> <i32 2, i32 3, i32 0, i32 1, i32 6, i32 7, i32 4, i32 5>
  %v143 = fcmp une <8 x double> %v142, %v142
  %v144 = fcmp olt <8 x double> %v142, %v141
  %v145 = select <8 x i1> %v144, <8 x double> %v142, <8 x double> %v141
  %v146 = select <8 x i1> %v143, <8 x double> %v142, <8 x double> %v145
  %v147 = shufflevector <8 x double> %v146, <8 x double> poison, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2, i32 3>
  %v148 = fcmp une <8 x double> %v147, %v147
  %v149 = fcmp olt <8 x double> %v147, %v146
  %v150 = select <8 x i1> %v149, <8 x double> %v147, <8 x double> %v146
  %v151 = select <8 x i1> %v148, <8 x double> %v147, <8 x double> %v150
  %v152 = extractelement <8 x double> %v151, i32 0
  %v153 = fcmp une <8 x double> %v124, %v124
  %v154 = fcmp ogt <8 x double> %v124, %v122
  %v155 = select <8 x i1> %v154, <8 x double> %v124, <8 x double> %v122
  %v156 = select <8 x i1> %v153, <8 x double> %v124, <8 x double> %v155
  %v157 = fcmp une <8 x double> %v156, %v156
  %v158 = fcmp une <8 x double> %v123, %v123
  %v159 = fcmp ogt <8 x double> %v123, %v121
  %v160 = select <8 x i1> %v159, <8 x double> %v123, <8 x double> %v121
  %v161 = select <8 x i1> %v158, <8 x double> %v123, <8 x double> %v160
  %v162 = fcmp ogt <8 x double> %v156, %v161
  %v163 = select <8 x i1> %v162, <8 x double> %v156, <8 x double> %v161
  %v164 = select <8 x i1> %v157, <8 x double> %v156, <8 x double> %v163
  %v165 = shufflevector <8 x double> %v164, <8 x double> poison, <8 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6>
  %v166 = fcmp une <8 x double> %v165, %v165
  %v167 = fcmp ogt <8 x double> %v165, %v164
  %v168 = select <8 x i1> %v167, <8 x double> %v165, <8 x double> %v164
  %v169 = select <8 x i1> %v166, <8 x double> %v165, <8 x double> %v168
  %v170 = shufflevector <8 x double> %v169, <8 x double> poison, <8 x i32> <i32 2, i32 3, i32 0, i32 1, i32 6, i32 7, i32 4, i32 5>
  %v171 = fcmp une <8 x double> %v170, %v170
  %v172 = fcmp ogt <8 x double> %v170, %v169
  %v173 = select <8 x i1> %v172, <8 x double> %v170, <8 x double> %v169
  %v174 = select <8 x i1> %v171, <8 x double> %v170, <8 x double> %v173
  %v175 = shufflevector <8 x double> %v174, <8 x double> poison, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2, i32 3>
  %v176 = fcmp une <8 x double> %v175, %v175
  %v177 = fcmp ogt <8 x double> %v175, %v174
  %v178 = select <8 x i1> %v177, <8 x double> %v175, <8 x double> %v174
  %v179 = select <8 x i1> %v176, <8 x double> %v175, <8 x double> %v178
  %v180 = extractelement <8 x double> %v179, i32 0
  %v182 = call double @llvm.fabs.f64(double %v152)
  %v183 = fcmp olt double %v182, 0x7FF0000000000000
  %v184 = call double @llvm.fabs.f64(double %v180)
  %v185 = fcmp olt double %v184, 0x7FF0000000000000
  %v186 = and i1 %v183, %v185
  %v187 = xor i1 %v186, -1
  br i1 %v187, label %b188, label %b189
b188:
  %v190 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v190, label %b191, label %b192
b191:
  store atomic i64 -5, ptr %v3 release, align 8
  br label %b192
b192:
  store i64 -5, ptr %v0
  br label %b2
b193:
  br label %b181
b194:
  br label %b189
b189:
  br label %b181
b181:
  %v196 = fcmp ogt double %v152, %v180
  br i1 %v196, label %b197, label %b198
b197:
  %v199 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v199, label %b200, label %b201
b200:
  store atomic i64 -6, ptr %v3 release, align 8
  br label %b201
b201:
  store i64 -6, ptr %v0
  br label %b2
b202:
  br label %b195
b203:
  br label %b198
b198:
  br label %b195
b195:
  %v204 = fcmp oeq double %v152, %v180
  %v205 = uitofp i1 %v204 to double
  %v206 = fmul double 0x3FE0000000000000, %v205
  %v207 = fadd double %v180, %v206
  %v208 = fsub double %v152, %v206
  %v209 = fsub double %v207, %v208
  %v210 = fdiv double %v209, 0x4049000000000000
  %v211 = fcmp oeq double %v210, 0x0000000000000000
  %v212 = add <8 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7>, splat (i64 42)
  %v213 = sitofp <8 x i64> %v212 to <8 x double>
  %v214 = insertelement <1 x double> poison, double %v210, i32 0
  %v215 = shufflevector <1 x double> %v214, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v216 = fmul <8 x double> %v213, %v215
  store <8 x double> %v216, ptr %v217
  br i1 %v211, label %b218, label %b219, !prof !0
b218:
  %v220 = fdiv <8 x double> %v213, splat (double 0x4049000000000000)
  %v221 = insertelement <1 x double> poison, double %v209, i32 0
  %v222 = shufflevector <1 x double> %v221, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v223 = fmul <8 x double> %v220, %v222
  %v224 = select i1 %v211, <8 x double> %v223, <8 x double> %v216
  store <8 x double> %v224, ptr %v217
  br label %b219
b219:
  %v225 = load <8 x double>, ptr %v217
  %v226 = insertelement <1 x double> poison, double %v208, i32 0
  %v227 = shufflevector <1 x double> %v226, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v228 = fadd <8 x double> %v225, %v227
  %v229 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 8, i64 51)
  %v230 = extractvalue {i64, i1} %v229, 0
  %v231 = extractvalue {i64, i1} %v229, 1
  %v232 = xor i1 %v231, -1
  %v233 = icmp sge i64 51, 0
  %v234 = and i1 %v232, %v233
  %v235 = and i1 true, %v234
  %v237 = select i1 %v235, i64 %v230, i64 -1
  %v238 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v236, i64 %v237, ptr null)
  %v239 = icmp eq i64 %v238, 0
  br i1 %v239, label %b240, label %b241, !prof !0
b240:
  %v242 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v242, label %b243, label %b244
b243:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b244
b244:
  store i64 -3, ptr %v0
  br label %b2
b245:
  br label %b241
b241:
  %v246 = inttoptr i64 %v238 to ptr
  %v247 = getelementptr i8, ptr %v246, i64 64
  store i64 0, ptr %v248
  %v261 = shufflevector <1 x double> %v214, <1 x double> poison, <32 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v272 = shufflevector <1 x double> %v226, <1 x double> poison, <32 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b249
b249:
  %v251 = load i64, ptr %v248
  %v252 = icmp sge i64 %v251, 1
  br i1 %v252, label %b250, label %b253
b253:
  %v254 = mul i64 %v251, 256
  %v255 = getelementptr i8, ptr %v247, i64 %v254
  %v256 = mul i64 %v251, 32
  %v257 = insertelement <1 x i64> poison, i64 %v256, i32 0
  %v258 = shufflevector <1 x i64> %v257, <1 x i64> poison, <32 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v259 = add <32 x i64> %v258, <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7, i64 8, i64 9, i64 10, i64 11, i64 12, i64 13, i64 14, i64 15, i64 16, i64 17, i64 18, i64 19, i64 20, i64 21, i64 22, i64 23, i64 24, i64 25, i64 26, i64 27, i64 28, i64 29, i64 30, i64 31>
  %v260 = sitofp <32 x i64> %v259 to <32 x double>
  %v262 = fmul <32 x double> %v260, %v261
  store <32 x double> %v262, ptr %v263
  br i1 %v211, label %b264, label %b265, !prof !0
b264:
  %v266 = fdiv <32 x double> %v260, splat (double 0x4049000000000000)
  %v267 = insertelement <1 x double> poison, double %v209, i32 0
  %v268 = shufflevector <1 x double> %v267, <1 x double> poison, <32 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v269 = fmul <32 x double> %v266, %v268
  %v270 = select i1 %v211, <32 x double> %v269, <32 x double> %v262
  store <32 x double> %v270, ptr %v263
  br label %b265
b265:
  %v271 = load <32 x double>, ptr %v263
  %v273 = fadd <32 x double> %v271, %v272
  store <32 x double> %v273, ptr %v255, align 1
  %v274 = add nsw i64 %v251, 1
  store i64 %v274, ptr %v248
  br label %b249
b250:
  store i64 32, ptr %v275
  br label %b276
b276:
  %v278 = load i64, ptr %v275
  %v279 = icmp sge i64 %v278, 48
  br i1 %v279, label %b277, label %b280
b280:
  %v281 = mul i64 %v278, 8
  %v282 = getelementptr i8, ptr %v247, i64 %v281
  %v283 = insertelement <1 x i64> poison, i64 %v278, i32 0
  %v284 = shufflevector <1 x i64> %v283, <1 x i64> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v285 = add <8 x i64> %v284, <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7>
  %v286 = sitofp <8 x i64> %v285 to <8 x double>
  %v287 = fmul <8 x double> %v286, %v215
  store <8 x double> %v287, ptr %v288
  br i1 %v211, label %b289, label %b290, !prof !0
b289:
  %v291 = fdiv <8 x double> %v286, splat (double 0x4049000000000000)
  %v292 = insertelement <1 x double> poison, double %v209, i32 0
  %v293 = shufflevector <1 x double> %v292, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v294 = fmul <8 x double> %v291, %v293
  %v295 = select i1 %v211, <8 x double> %v294, <8 x double> %v287
  store <8 x double> %v295, ptr %v288
  br label %b290
b290:
  %v296 = load <8 x double>, ptr %v288
  %v297 = fadd <8 x double> %v296, %v227
  store <8 x double> %v297, ptr %v282, align 1
  %v298 = add nsw i64 %v278, 8
  store i64 %v298, ptr %v275
  br label %b276
b277:
  %v299 = getelementptr i8, ptr %v247, i64 336
  store <8 x double> %v228, ptr %v299, align 1
  %v300 = getelementptr i8, ptr %v247, i64 400
  store double %v207, ptr %v300, align 1
  store i1 0, ptr %v301
  store i64 0, ptr %v302
  br label %b303
b303:
  %v305 = load i64, ptr %v302
  %v306 = icmp sge i64 %v305, 32
  br i1 %v306, label %b304, label %b307
b307:
  %v308 = load i1, ptr %v301
  %v309 = mul i64 %v305, 8
  %v310 = getelementptr i8, ptr %v247, i64 %v309
  %v311 = load <32 x double>, ptr %v310, align 1
  %v312 = getelementptr i8, ptr %v310, i64 8
  %v313 = load <32 x double>, ptr %v312, align 1
  %v314 = fcmp oge <32 x double> %v311, %v313
  %v315 = bitcast <32 x i1> %v314 to i32
  %v316 = icmp ne i32 %v315, 0
  %v317 = or i1 %v308, %v316
  store i1 %v317, ptr %v301
  %v318 = add nsw i64 %v305, 32
  store i64 %v318, ptr %v302
  br label %b303
b304:
  %v319 = load i1, ptr %v301
  store i1 %v319, ptr %v320
  store i64 32, ptr %v321
  br label %b322
b322:
  %v324 = load i64, ptr %v321
  %v325 = icmp sge i64 %v324, 48
  br i1 %v325, label %b323, label %b326
b326:
  %v327 = load i1, ptr %v320
  %v328 = mul i64 %v324, 8
  %v329 = getelementptr i8, ptr %v247, i64 %v328
  %v330 = load <8 x double>, ptr %v329, align 1
  %v331 = getelementptr i8, ptr %v329, i64 8
  %v332 = load <8 x double>, ptr %v331, align 1
  %v333 = fcmp oge <8 x double> %v330, %v332
  %v334 = bitcast <8 x i1> %v333 to i8
  %v335 = icmp ne i8 %v334, 0
  %v336 = or i1 %v327, %v335
  store i1 %v336, ptr %v320
  %v337 = add nsw i64 %v324, 8
  store i64 %v337, ptr %v321
  br label %b322
b323:
  %v338 = load i1, ptr %v320
  store i1 %v338, ptr %v339
  store i64 48, ptr %v340
  br label %b341
b341:
  %v343 = load i64, ptr %v340
  %v344 = icmp sge i64 %v343, 50
  br i1 %v344, label %b342, label %b345
b345:
  %v346 = load i1, ptr %v339
  %v347 = call i64 @llvm.smin.i64(i64 42, i64 %v343)
  %v348 = mul i64 %v347, -1
  %v349 = add i64 %v343, %v348
  %v350 = trunc i64 %v349 to i32
  %v351 = insertelement <1 x i32> poison, i32 %v350, i32 0
  %v352 = shufflevector <1 x i32> %v351, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v353 = icmp sle <8 x i32> %v352, %v93
  %v354 = mul i64 %v347, 8
  %v355 = getelementptr i8, ptr %v247, i64 %v354
  %v356 = load <8 x double>, ptr %v355, align 1
  %v357 = getelementptr i8, ptr %v355, i64 8
  %v358 = load <8 x double>, ptr %v357, align 1
  %v359 = fcmp oge <8 x double> %v356, %v358
  %v360 = and <8 x i1> %v359, %v353
  %v361 = bitcast <8 x i1> %v360 to i8
  %v362 = icmp ne i8 %v361, 0
  %v363 = or i1 %v346, %v362
  store i1 %v363, ptr %v339
  %v364 = add nsw i64 %v343, 8
  store i64 %v364, ptr %v340
  br label %b341
b342:
  %v365 = load i1, ptr %v339
  br i1 %v365, label %b367, label %b368
b367:
  %v369 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v369, label %b370, label %b371
b370:
  store atomic i64 -7, ptr %v3 release, align 8
  br label %b371
b371:
  store i64 -7, ptr %v0
  br label %b2
b372:
  br label %b366
b373:
  br label %b368
b368:
  br label %b366
b366:
  %v374 = load double, ptr %v247, align 1
  %v375 = fsub double %v207, %v374
  %v376 = fdiv double 0x4049000000000000, %v375
  %v377 = call double @llvm.fabs.f64(double %v207)
  %v378 = call double @llvm.fabs.f64(double %v374)
  %v379 = fcmp ogt double %v377, %v378
  %v380 = select i1 %v379, double %v377, double %v378
  %v381 = fmul double %v380, %v376
  %v382 = fadd double %v381, 0x4049000000000000
  %v383 = fmul double 0x3CE0000000000000, %v382
  %v384 = fmul double 0x0000000000000032, %v376
  %v385 = fadd double %v383, %v384
  %v386 = fsub double 0x3FE0000000000000, %v385
  br i1 %v187, label %b388, label %b389
b388:
  %v390 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v390, label %b391, label %b392
b391:
  store atomic i64 -8, ptr %v3 release, align 8
  br label %b392
b392:
  store i64 -8, ptr %v0
  br label %b2
b393:
  br label %b387
b394:
  br label %b389
b389:
  br label %b387
b387:
  br i1 %v196, label %b396, label %b397
b396:
  %v398 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v398, label %b399, label %b400
b399:
  store atomic i64 -9, ptr %v3 release, align 8
  br label %b400
b400:
  store i64 -9, ptr %v0
  br label %b2
b401:
  br label %b395
b402:
  br label %b397
b397:
  br label %b395
b395:
  br i1 %v365, label %b404, label %b405
b404:
  %v406 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v406, label %b407, label %b408
b407:
  store atomic i64 -10, ptr %v3 release, align 8
  br label %b408
b408:
  store i64 -10, ptr %v0
  br label %b2
b409:
  br label %b403
b410:
  br label %b405
b405:
  br label %b403
b403:
  %v411 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 8, i64 10000)
  %v412 = extractvalue {i64, i1} %v411, 0
  %v413 = extractvalue {i64, i1} %v411, 1
  %v414 = xor i1 %v413, -1
  %v415 = icmp sge i64 10000, 0
  %v416 = and i1 %v414, %v415
  %v417 = and i1 true, %v416
  %v419 = select i1 %v417, i64 %v412, i64 -1
  %v420 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v418, i64 %v419, ptr null)
  %v421 = icmp eq i64 %v420, 0
  br i1 %v421, label %b422, label %b423, !prof !0
b422:
  %v424 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v424, label %b425, label %b426
b425:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b426
b426:
  store i64 -3, ptr %v0
  br label %b2
b427:
  br label %b423
b423:
  %v428 = inttoptr i64 %v420 to ptr
  %v429 = getelementptr i8, ptr %v428, i64 64
  %v431 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v430, i64 %v419, ptr null)
  %v432 = icmp eq i64 %v431, 0
  br i1 %v432, label %b433, label %b434, !prof !0
b433:
  %v435 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v435, label %b436, label %b437
b436:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b437
b437:
  store i64 -3, ptr %v0
  br label %b2
b438:
  br label %b434
b434:
  %v439 = inttoptr i64 %v431 to ptr
  %v440 = getelementptr i8, ptr %v439, i64 64
  %v441 = load i64, ptr %v1
  %v442 = sub i64 %v441, 215000
  store i64 %v442, ptr %v1
  %v443 = load i64, ptr %v1
  %v444 = icmp slt i64 %v443, 0
  br i1 %v444, label %b445, label %b446, !prof !0
b445:
  store i64 524288, ptr %v1
  %v447 = call i64 @thalweg_poll(i64 %a0)
  %v448 = icmp slt i64 %v447, 0
  br i1 %v448, label %b449, label %b450
b449:
  store i64 %v447, ptr %v0
  br label %b2
b451:
  br label %b450
b450:
  br label %b446
b446:
  store ptr %v6, ptr %v452
  %v453 = getelementptr i8, ptr %v452, i64 8
  store i64 %v8, ptr %v453
  %v454 = getelementptr i8, ptr %v452, i64 16
  store ptr %v247, ptr %v454
  %v455 = getelementptr i8, ptr %v452, i64 24
  store i64 %v238, ptr %v455
  %v456 = getelementptr i8, ptr %v452, i64 32
  store ptr %v429, ptr %v456
  %v457 = getelementptr i8, ptr %v452, i64 40
  store i64 %v420, ptr %v457
  %v458 = getelementptr i8, ptr %v452, i64 48
  store ptr %v440, ptr %v458
  %v459 = getelementptr i8, ptr %v452, i64 56
  store i64 %v431, ptr %v459
  %v460 = getelementptr i8, ptr %v452, i64 64
  store double %v207, ptr %v460
  %v461 = getelementptr i8, ptr %v452, i64 72
  store double %v375, ptr %v461
  %v462 = getelementptr i8, ptr %v452, i64 80
  store double %v376, ptr %v462
  %v463 = getelementptr i8, ptr %v452, i64 88
  store double %v386, ptr %v463
  %v464 = getelementptr i8, ptr %v452, i64 96
  store double %v374, ptr %v464
  %v465 = ptrtoint ptr %v452 to i64
  %v466 = icmp sgt i64 1250, 0
  br i1 %v466, label %b467, label %b468
b467:
  %v469 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task2_line32 to i64), i64 %v465, i64 %a0, i64 1250, i64 215000, i64 1)
  %v470 = icmp ne i64 %v469, 0
  br i1 %v470, label %b471, label %b472, !prof !0
b471:
  store i64 %v469, ptr %v0
  br label %b2
b473:
  br label %b472
b472:
  br label %b468
b468:
  store i64 0, ptr %v475
  br label %b476
b476:
  %v478 = load i64, ptr %v475
  %v479 = icmp sge i64 %v478, 1
  br i1 %v479, label %b477, label %b480
b480:
  %v481 = mul i64 %v478, 256
  %v482 = getelementptr i8, ptr %v474, i64 %v481
  store <32 x double> splat (double 0x0000000000000000), ptr %v482, align 1
  %v483 = add nsw i64 %v478, 1
  store i64 %v483, ptr %v475
  br label %b476
b477:
  store i64 32, ptr %v484
  br label %b485
b485:
  %v487 = load i64, ptr %v484
  %v488 = icmp sge i64 %v487, 48
  br i1 %v488, label %b486, label %b489
b489:
  %v490 = mul i64 %v487, 8
  %v491 = getelementptr i8, ptr %v474, i64 %v490
  store <8 x double> splat (double 0x0000000000000000), ptr %v491, align 1
  %v492 = add nsw i64 %v487, 8
  store i64 %v492, ptr %v484
  br label %b485
b486:
  %v493 = getelementptr i8, ptr %v474, i64 344
  store <8 x double> splat (double 0x0000000000000000), ptr %v493, align 1
  store i64 0, ptr %v494
  br label %b495
b495:
  %v497 = load i64, ptr %v494
  %v498 = icmp sge i64 %v497, 20
  br i1 %v498, label %b496, label %b499
b499:
  %v500 = load i64, ptr %v1
  %v501 = sub i64 %v500, 11
  store i64 %v501, ptr %v1
  %v502 = load i64, ptr %v1
  %v503 = icmp slt i64 %v502, 0
  br i1 %v503, label %b504, label %b505, !prof !0
b504:
  store i64 524288, ptr %v1
  %v506 = call i64 @thalweg_poll(i64 %a0)
  %v507 = icmp slt i64 %v506, 0
  br i1 %v507, label %b508, label %b509
b508:
  store i64 %v506, ptr %v0
  br label %b2
b510:
  br label %b509
b509:
  br label %b505
b505:
  %v511 = load i64, ptr %v1
  %v512 = mul i64 %v497, -4608
  %v513 = mul i64 %v497, 512
  %v514 = add i64 %v513, 512
  %v515 = call i64 @llvm.smin.i64(i64 %v514, i64 10000)
  %v516 = mul i64 %v515, 9
  %v517 = add i64 %v512, %v516
  %v518 = call i64 @llvm.smax.i64(i64 0, i64 %v517)
  %v519 = sub i64 %v511, %v518
  store i64 %v519, ptr %v1
  %v520 = load i64, ptr %v1
  %v521 = icmp slt i64 %v520, 0
  br i1 %v521, label %b522, label %b523, !prof !0
b522:
  store i64 524288, ptr %v1
  %v524 = call i64 @thalweg_poll(i64 %a0)
  %v525 = icmp slt i64 %v524, 0
  br i1 %v525, label %b526, label %b527
b526:
  store i64 %v524, ptr %v0
  br label %b2
b528:
  br label %b527
b527:
  br label %b523
b523:
  store i64 %v513, ptr %v529
  br label %b530
b530:
  %v532 = load i64, ptr %v529
  %v533 = icmp sge i64 %v532, %v515
  br i1 %v533, label %b531, label %b534
b534:
  %v535 = mul i64 %v532, 8
  %v536 = getelementptr i8, ptr %v429, i64 %v535
  %v537 = load i64, ptr %v536, align 1
  %v538 = mul i64 %v537, 8
  %v539 = getelementptr i8, ptr %v474, i64 %v538
  %v540 = load double, ptr %v539, align 1
  %v541 = getelementptr i8, ptr %v21, i64 %v535
  %v542 = load double, ptr %v541, align 1
  %v543 = fadd double %v540, %v542
  store double %v543, ptr %v539, align 1
  %v544 = add nsw i64 %v532, 1
  store i64 %v544, ptr %v529
  br label %b530
b531:
  %v545 = add nsw i64 %v497, 1
  store i64 %v545, ptr %v494
  br label %b495
b496:
  %v546 = load i64, ptr %v418
  call void @thalweg_release(i64 %v546)
  store i64 0, ptr %v418
  %v548 = load <8 x double>, ptr %v493, align 1
  %v549 = fadd <8 x double> splat (double 0x0000000000000000), %v548
  store i64 0, ptr %v550
  br label %b551
b551:
  %v553 = load i64, ptr %v550
  %v554 = icmp sge i64 %v553, 1
  br i1 %v554, label %b552, label %b555
b555:
  %v556 = mul i64 %v553, 256
  %v557 = getelementptr i8, ptr %v474, i64 %v556
  %v558 = load <32 x double>, ptr %v557, align 1
  %v559 = fadd <32 x double> splat (double 0x0000000000000000), %v558
  %v560 = getelementptr i8, ptr %v547, i64 %v556
  store <32 x double> %v559, ptr %v560, align 1
  %v561 = add nsw i64 %v553, 1
  store i64 %v561, ptr %v550
  br label %b551
b552:
  store i64 32, ptr %v562
  br label %b563
b563:
  %v565 = load i64, ptr %v562
  %v566 = icmp sge i64 %v565, 48
  br i1 %v566, label %b564, label %b567
b567:
  %v568 = mul i64 %v565, 8
  %v569 = getelementptr i8, ptr %v474, i64 %v568
  %v570 = load <8 x double>, ptr %v569, align 1
  %v571 = fadd <8 x double> splat (double 0x0000000000000000), %v570
  %v572 = getelementptr i8, ptr %v547, i64 %v568
  store <8 x double> %v571, ptr %v572, align 1
  %v573 = add nsw i64 %v565, 8
  store i64 %v573, ptr %v562
  br label %b563
b564:
  %v574 = getelementptr i8, ptr %v547, i64 344
  store <8 x double> %v549, ptr %v574, align 1
  store i64 0, ptr %v576
  br label %b577
b577:
  %v579 = load i64, ptr %v576
  %v580 = icmp sge i64 %v579, 1
  br i1 %v580, label %b578, label %b581
b581:
  %v582 = mul i64 %v579, 256
  %v583 = getelementptr i8, ptr %v575, i64 %v582
  store <32 x i64> splat (i64 0), ptr %v583, align 1
  %v584 = add nsw i64 %v579, 1
  store i64 %v584, ptr %v576
  br label %b577
b578:
  store i64 32, ptr %v585
  br label %b586
b586:
  %v588 = load i64, ptr %v585
  %v589 = icmp sge i64 %v588, 48
  br i1 %v589, label %b587, label %b590
b590:
  %v591 = mul i64 %v588, 8
  %v592 = getelementptr i8, ptr %v575, i64 %v591
  store <8 x i64> splat (i64 0), ptr %v592, align 1
  %v593 = add nsw i64 %v588, 8
  store i64 %v593, ptr %v585
  br label %b586
b587:
  %v594 = getelementptr i8, ptr %v575, i64 344
  store <8 x i64> splat (i64 0), ptr %v594, align 1
  store i64 0, ptr %v595
  br label %b596
b596:
  %v598 = load i64, ptr %v595
  %v599 = icmp sge i64 %v598, 20
  br i1 %v599, label %b597, label %b600
b600:
  %v601 = load i64, ptr %v1
  %v602 = sub i64 %v601, 9
  store i64 %v602, ptr %v1
  %v603 = load i64, ptr %v1
  %v604 = icmp slt i64 %v603, 0
  br i1 %v604, label %b605, label %b606, !prof !0
b605:
  store i64 524288, ptr %v1
  %v607 = call i64 @thalweg_poll(i64 %a0)
  %v608 = icmp slt i64 %v607, 0
  br i1 %v608, label %b609, label %b610
b609:
  store i64 %v607, ptr %v0
  br label %b2
b611:
  br label %b610
b610:
  br label %b606
b606:
  %v612 = load i64, ptr %v1
  %v613 = mul i64 %v598, -3584
  %v614 = mul i64 %v598, 512
  %v615 = add i64 %v614, 512
  %v616 = call i64 @llvm.smin.i64(i64 %v615, i64 10000)
  %v617 = mul i64 %v616, 7
  %v618 = add i64 %v613, %v617
  %v619 = call i64 @llvm.smax.i64(i64 0, i64 %v618)
  %v620 = sub i64 %v612, %v619
  store i64 %v620, ptr %v1
  %v621 = load i64, ptr %v1
  %v622 = icmp slt i64 %v621, 0
  br i1 %v622, label %b623, label %b624, !prof !0
b623:
  store i64 524288, ptr %v1
  %v625 = call i64 @thalweg_poll(i64 %a0)
  %v626 = icmp slt i64 %v625, 0
  br i1 %v626, label %b627, label %b628
b627:
  store i64 %v625, ptr %v0
  br label %b2
b629:
  br label %b628
b628:
  br label %b624
b624:
  store i64 %v614, ptr %v630
  br label %b631
b631:
  %v633 = load i64, ptr %v630
  %v634 = icmp sge i64 %v633, %v616
  br i1 %v634, label %b632, label %b635
b635:
  %v636 = mul i64 %v633, 8
  %v637 = getelementptr i8, ptr %v440, i64 %v636
  %v638 = load i64, ptr %v637, align 1
  %v639 = mul i64 %v638, 8
  %v640 = getelementptr i8, ptr %v575, i64 %v639
  %v641 = load i64, ptr %v640, align 1
  %v642 = add i64 %v641, 1
  store i64 %v642, ptr %v640, align 1
  %v643 = add nsw i64 %v633, 1
  store i64 %v643, ptr %v630
  br label %b631
b632:
  %v644 = add nsw i64 %v598, 1
  store i64 %v644, ptr %v595
  br label %b596
b597:
  %v645 = load i64, ptr %v430
  call void @thalweg_release(i64 %v645)
  store i64 0, ptr %v430
  %v647 = load <8 x i64>, ptr %v594, align 1
  store i64 0, ptr %v648
  br label %b649
b649:
  %v651 = load i64, ptr %v648
  %v652 = icmp sge i64 %v651, 1
  br i1 %v652, label %b650, label %b653
b653:
  %v654 = mul i64 %v651, 256
  %v655 = getelementptr i8, ptr %v575, i64 %v654
  %v656 = load <32 x i64>, ptr %v655, align 1
  %v657 = getelementptr i8, ptr %v646, i64 %v654
  store <32 x i64> %v656, ptr %v657, align 1
  %v658 = add nsw i64 %v651, 1
  store i64 %v658, ptr %v648
  br label %b649
b650:
  store i64 32, ptr %v659
  br label %b660
b660:
  %v662 = load i64, ptr %v659
  %v663 = icmp sge i64 %v662, 48
  br i1 %v663, label %b661, label %b664
b664:
  %v665 = mul i64 %v662, 8
  %v666 = getelementptr i8, ptr %v575, i64 %v665
  %v667 = load <8 x i64>, ptr %v666, align 1
  %v668 = getelementptr i8, ptr %v646, i64 %v665
  store <8 x i64> %v667, ptr %v668, align 1
  %v669 = add nsw i64 %v662, 8
  store i64 %v669, ptr %v659
  br label %b660
b661:
  %v670 = getelementptr i8, ptr %v646, i64 344
  store <8 x i64> %v647, ptr %v670, align 1
  %v671 = getelementptr i8, ptr %v547, i64 336
  %v672 = load <8 x double>, ptr %v671, align 1
  %v673 = getelementptr i8, ptr %v646, i64 336
  %v674 = load <8 x i64>, ptr %v673, align 1
  %v675 = sitofp <8 x i64> %v674 to <8 x double>
  %v676 = fdiv <8 x double> %v672, %v675
  %v677 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 8, i64 50)
  %v678 = extractvalue {i64, i1} %v677, 0
  %v679 = extractvalue {i64, i1} %v677, 1
  %v680 = xor i1 %v679, -1
  %v681 = icmp sge i64 50, 0
  %v682 = and i1 %v680, %v681
  %v683 = and i1 true, %v682
  %v685 = select i1 %v683, i64 %v678, i64 -1
  %v686 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v684, i64 %v685, ptr null)
  %v687 = icmp eq i64 %v686, 0
  br i1 %v687, label %b688, label %b689, !prof !0
b688:
  %v690 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v690, label %b691, label %b692
b691:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b692
b692:
  store i64 -3, ptr %v0
  br label %b2
b693:
  br label %b689
b689:
  %v694 = inttoptr i64 %v686 to ptr
  %v695 = getelementptr i8, ptr %v694, i64 64
  store i64 0, ptr %v696
  br label %b697
b697:
  %v699 = load i64, ptr %v696
  %v700 = icmp sge i64 %v699, 1
  br i1 %v700, label %b698, label %b701
b701:
  %v702 = mul i64 %v699, 256
  %v703 = getelementptr i8, ptr %v547, i64 %v702
  %v704 = load <32 x double>, ptr %v703, align 1
  %v705 = getelementptr i8, ptr %v646, i64 %v702
  %v706 = load <32 x i64>, ptr %v705, align 1
  %v707 = getelementptr i8, ptr %v695, i64 %v702
  %v708 = sitofp <32 x i64> %v706 to <32 x double>
  %v709 = fdiv <32 x double> %v704, %v708
  store <32 x double> %v709, ptr %v707, align 1
  %v710 = add nsw i64 %v699, 1
  store i64 %v710, ptr %v696
  br label %b697
b698:
  store i64 32, ptr %v711
  br label %b712
b712:
  %v714 = load i64, ptr %v711
  %v715 = icmp sge i64 %v714, 48
  br i1 %v715, label %b713, label %b716
b716:
  %v717 = mul i64 %v714, 8
  %v718 = getelementptr i8, ptr %v547, i64 %v717
  %v719 = load <8 x double>, ptr %v718, align 1
  %v720 = getelementptr i8, ptr %v646, i64 %v717
  %v721 = load <8 x i64>, ptr %v720, align 1
  %v722 = getelementptr i8, ptr %v695, i64 %v717
  %v723 = sitofp <8 x i64> %v721 to <8 x double>
  %v724 = fdiv <8 x double> %v719, %v723
  store <8 x double> %v724, ptr %v722, align 1
  %v725 = add nsw i64 %v714, 8
  store i64 %v725, ptr %v711
  br label %b712
b713:
  %v726 = getelementptr i8, ptr %v695, i64 336
  store <8 x double> %v676, ptr %v726, align 1
  call void @thalweg_retain(i64 %v686)
  %v727 = getelementptr i8, ptr %v3, i64 144
  store i64 %v686, ptr %v727
  %v728 = getelementptr i8, ptr %v3, i64 152
  store ptr %v695, ptr %v728
  %v729 = getelementptr i8, ptr %v3, i64 160
  store i64 50, ptr %v729
  %v730 = getelementptr i8, ptr %v3, i64 168
  store i64 8, ptr %v730
  call void @thalweg_retain(i64 %v238)
  %v731 = getelementptr i8, ptr %v3, i64 176
  store i64 %v238, ptr %v731
  %v732 = getelementptr i8, ptr %v3, i64 184
  store ptr %v247, ptr %v732
  %v733 = getelementptr i8, ptr %v3, i64 192
  store i64 51, ptr %v733
  %v734 = getelementptr i8, ptr %v3, i64 200
  store i64 8, ptr %v734
  store i64 0, ptr %v0
  br label %b2
b735:
  br label %b2
b2:
  %v736 = load i64, ptr %v236
  %v737 = icmp ne i64 %v736, 0
  br i1 %v737, label %b738, label %b739
b738:
  call void @thalweg_release(i64 %v736)
  br label %b739
b739:
  %v740 = load i64, ptr %v418
  %v741 = icmp ne i64 %v740, 0
  br i1 %v741, label %b742, label %b743
b742:
  call void @thalweg_release(i64 %v740)
  br label %b743
b743:
  %v744 = load i64, ptr %v430
  %v745 = icmp ne i64 %v744, 0
  br i1 %v745, label %b746, label %b747
b746:
  call void @thalweg_release(i64 %v744)
  br label %b747
b747:
  %v748 = load i64, ptr %v684
  %v749 = icmp ne i64 %v748, 0
  br i1 %v749, label %b750, label %b751
b750:
  call void @thalweg_release(i64 %v748)
  br label %b751
b751:
  %v752 = load i64, ptr %v0
  ret i64 %v752
b753:
  unreachable
}
define internal i64 @task1_line32(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v17 = alloca i64
  %v72 = alloca <8 x double>
  %v73 = alloca <8 x double>
  %v74 = alloca <8 x double>
  %v75 = alloca <8 x double>
  %v76 = alloca <8 x double>
  %v77 = alloca <8 x double>
  %v78 = alloca <8 x double>
  %v79 = alloca <8 x double>
  %v81 = alloca i64
  %v139 = alloca <8 x double>
  %v140 = alloca <8 x double>
  %v141 = alloca <8 x double>
  %v142 = alloca <8 x double>
  %v143 = alloca <8 x double>
  %v144 = alloca <8 x double>
  %v145 = alloca <8 x double>
  %v146 = alloca <8 x double>
  %v149 = alloca i64
  %v182 = alloca <8 x double>
  %v183 = alloca <8 x double>
  %v184 = alloca <8 x double>
  %v185 = alloca <8 x double>
  %v186 = alloca <8 x double>
  %v187 = alloca <8 x double>
  %v188 = alloca <8 x double>
  %v189 = alloca <8 x double>
  %v190 = alloca i64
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
  %v211 = trunc <8 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7> to <8 x i32>
  br label %b18
b18:
  %v20 = load i64, ptr %v17
  %v21 = icmp sge i64 %v20, %v16
  br i1 %v21, label %b19, label %b22
b22:
  %v23 = sub i64 %v20, 0
  %v24 = load i64, ptr %v1
  %v25 = sub i64 %v24, 101
  store i64 %v25, ptr %v1
  %v26 = load i64, ptr %v1
  %v27 = icmp slt i64 %v26, 0
  br i1 %v27, label %b28, label %b29, !prof !0
b28:
  store i64 524288, ptr %v1
  %v30 = call i64 @thalweg_poll(i64 %a1)
  %v31 = icmp slt i64 %v30, 0
  br i1 %v31, label %b32, label %b33
b32:
  %v34 = inttoptr i64 %a1 to ptr
  %v35 = load atomic i64, ptr %v34 seq_cst, align 8
  %v36 = icmp slt i64 %v35, 0
  %v37 = getelementptr i8, ptr %v34, i64 64
  %v38 = load atomic i64, ptr %v37 seq_cst, align 8
  %v39 = icmp sle i64 %v38, %v23
  %v40 = and i1 %v36, %v39
  br i1 %v40, label %b41, label %b42
b41:
  store i64 %v30, ptr %v0
  br label %b2
b43:
  br label %b42
b42:
  br label %b33
b33:
  br label %b29
b29:
  %v44 = load i64, ptr %v1
  %v45 = mul i64 %v20, -3520
  %v46 = mul i64 %v20, 2048
  %v47 = add i64 %v46, 2048
  %v48 = call i64 @llvm.smin.i64(i64 %v47, i64 10000)
  %v49 = ashr i64 %v48, 5
  %v50 = mul i64 %v49, 55
  %v51 = add i64 %v45, %v50
  %v52 = call i64 @llvm.smax.i64(i64 0, i64 %v51)
  %v53 = sub i64 %v44, %v52
  store i64 %v53, ptr %v1
  %v54 = load i64, ptr %v1
  %v55 = icmp slt i64 %v54, 0
  br i1 %v55, label %b56, label %b57, !prof !0
b56:
  store i64 524288, ptr %v1
  %v58 = call i64 @thalweg_poll(i64 %a1)
  %v59 = icmp slt i64 %v58, 0
  br i1 %v59, label %b60, label %b61
b60:
  %v62 = inttoptr i64 %a1 to ptr
  %v63 = load atomic i64, ptr %v62 seq_cst, align 8
  %v64 = icmp slt i64 %v63, 0
  %v65 = getelementptr i8, ptr %v62, i64 64
  %v66 = load atomic i64, ptr %v65 seq_cst, align 8
  %v67 = icmp sle i64 %v66, %v23
  %v68 = and i1 %v64, %v67
  br i1 %v68, label %b69, label %b70
b69:
  store i64 %v58, ptr %v0
  br label %b2
b71:
  br label %b70
b70:
  br label %b61
b61:
  br label %b57
b57:
  store <8 x double> splat (double 0x7FF0000000000000), ptr %v72
  store <8 x double> splat (double 0x7FF0000000000000), ptr %v73
  store <8 x double> splat (double 0x7FF0000000000000), ptr %v74
  store <8 x double> splat (double 0x7FF0000000000000), ptr %v75
  store <8 x double> splat (double 0xFFF0000000000000), ptr %v76
  store <8 x double> splat (double 0xFFF0000000000000), ptr %v77
  store <8 x double> splat (double 0xFFF0000000000000), ptr %v78
  store <8 x double> splat (double 0xFFF0000000000000), ptr %v79
  %v80 = mul i64 %v49, 32
  store i64 %v46, ptr %v81
  br label %b82
b82:
  %v84 = load i64, ptr %v81
  %v85 = icmp sge i64 %v84, %v80
  br i1 %v85, label %b83, label %b86
b86:
  %v87 = load <8 x double>, ptr %v72
  %v88 = load <8 x double>, ptr %v73
  %v89 = load <8 x double>, ptr %v74
  %v90 = load <8 x double>, ptr %v75
  %v91 = load <8 x double>, ptr %v76
  %v92 = load <8 x double>, ptr %v77
  %v93 = load <8 x double>, ptr %v78
  %v94 = load <8 x double>, ptr %v79
  %v95 = mul i64 %v84, 8
  %v96 = getelementptr i8, ptr %v4, i64 %v95
  %v97 = load <32 x double>, ptr %v96, align 1
  %v98 = shufflevector <32 x double> %v97, <32 x double> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v99 = fcmp une <8 x double> %v98, %v98
  %v100 = fcmp olt <8 x double> %v98, %v87
  %v101 = select <8 x i1> %v100, <8 x double> %v98, <8 x double> %v87
  %v102 = select <8 x i1> %v99, <8 x double> %v98, <8 x double> %v101
  store <8 x double> %v102, ptr %v72
  %v103 = shufflevector <32 x double> %v97, <32 x double> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v104 = fcmp une <8 x double> %v103, %v103
  %v105 = fcmp olt <8 x double> %v103, %v88
  %v106 = select <8 x i1> %v105, <8 x double> %v103, <8 x double> %v88
  %v107 = select <8 x i1> %v104, <8 x double> %v103, <8 x double> %v106
  store <8 x double> %v107, ptr %v73
  %v108 = shufflevector <32 x double> %v97, <32 x double> poison, <8 x i32> <i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23>
  %v109 = fcmp une <8 x double> %v108, %v108
  %v110 = fcmp olt <8 x double> %v108, %v89
  %v111 = select <8 x i1> %v110, <8 x double> %v108, <8 x double> %v89
  %v112 = select <8 x i1> %v109, <8 x double> %v108, <8 x double> %v111
  store <8 x double> %v112, ptr %v74
  %v113 = shufflevector <32 x double> %v97, <32 x double> poison, <8 x i32> <i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %v114 = fcmp une <8 x double> %v113, %v113
  %v115 = fcmp olt <8 x double> %v113, %v90
  %v116 = select <8 x i1> %v115, <8 x double> %v113, <8 x double> %v90
  %v117 = select <8 x i1> %v114, <8 x double> %v113, <8 x double> %v116
  store <8 x double> %v117, ptr %v75
  %v118 = fcmp ogt <8 x double> %v98, %v91
  %v119 = select <8 x i1> %v118, <8 x double> %v98, <8 x double> %v91
  %v120 = select <8 x i1> %v99, <8 x double> %v98, <8 x double> %v119
  store <8 x double> %v120, ptr %v76
  %v121 = fcmp ogt <8 x double> %v103, %v92
  %v122 = select <8 x i1> %v121, <8 x double> %v103, <8 x double> %v92
  %v123 = select <8 x i1> %v104, <8 x double> %v103, <8 x double> %v122
  store <8 x double> %v123, ptr %v77
  %v124 = fcmp ogt <8 x double> %v108, %v93
  %v125 = select <8 x i1> %v124, <8 x double> %v108, <8 x double> %v93
  %v126 = select <8 x i1> %v109, <8 x double> %v108, <8 x double> %v125
  store <8 x double> %v126, ptr %v78
  %v127 = fcmp ogt <8 x double> %v113, %v94
  %v128 = select <8 x i1> %v127, <8 x double> %v113, <8 x double> %v94
  %v129 = select <8 x i1> %v114, <8 x double> %v113, <8 x double> %v128
  store <8 x double> %v129, ptr %v79
  %v130 = add nsw i64 %v84, 32
  store i64 %v130, ptr %v81
  br label %b82
b83:
  %v131 = load <8 x double>, ptr %v72
  %v132 = load <8 x double>, ptr %v73
  %v133 = load <8 x double>, ptr %v74
  %v134 = load <8 x double>, ptr %v75
  %v135 = load <8 x double>, ptr %v76
  %v136 = load <8 x double>, ptr %v77
  %v137 = load <8 x double>, ptr %v78
  %v138 = load <8 x double>, ptr %v79
  store <8 x double> %v131, ptr %v139
  store <8 x double> %v132, ptr %v140
  store <8 x double> %v133, ptr %v141
  store <8 x double> %v134, ptr %v142
  store <8 x double> %v135, ptr %v143
  store <8 x double> %v136, ptr %v144
  store <8 x double> %v137, ptr %v145
  store <8 x double> %v138, ptr %v146
  %v147 = ashr i64 %v48, 3
  %v148 = mul i64 %v147, 8
  store i64 %v80, ptr %v149
  br label %b150
b150:
  %v152 = load i64, ptr %v149
  %v153 = icmp sge i64 %v152, %v148
  br i1 %v153, label %b151, label %b154
b154:
  %v155 = load <8 x double>, ptr %v139
  %v156 = load <8 x double>, ptr %v140
  %v157 = load <8 x double>, ptr %v141
  %v158 = load <8 x double>, ptr %v142
  %v159 = load <8 x double>, ptr %v143
  %v160 = load <8 x double>, ptr %v144
  %v161 = load <8 x double>, ptr %v145
  %v162 = load <8 x double>, ptr %v146
  %v163 = mul i64 %v152, 8
  %v164 = getelementptr i8, ptr %v4, i64 %v163
  %v165 = load <8 x double>, ptr %v164, align 1
  store <8 x double> %v156, ptr %v139
  store <8 x double> %v157, ptr %v140
  store <8 x double> %v158, ptr %v141
  %v166 = fcmp une <8 x double> %v165, %v165
  %v167 = fcmp olt <8 x double> %v165, %v155
  %v168 = select <8 x i1> %v167, <8 x double> %v165, <8 x double> %v155
  %v169 = select <8 x i1> %v166, <8 x double> %v165, <8 x double> %v168
  store <8 x double> %v169, ptr %v142
  store <8 x double> %v160, ptr %v143
  store <8 x double> %v161, ptr %v144
  store <8 x double> %v162, ptr %v145
  %v170 = fcmp ogt <8 x double> %v165, %v159
  %v171 = select <8 x i1> %v170, <8 x double> %v165, <8 x double> %v159
  %v172 = select <8 x i1> %v166, <8 x double> %v165, <8 x double> %v171
  store <8 x double> %v172, ptr %v146
  %v173 = add nsw i64 %v152, 8
  store i64 %v173, ptr %v149
  br label %b150
b151:
  %v174 = load <8 x double>, ptr %v139
  %v175 = load <8 x double>, ptr %v140
  %v176 = load <8 x double>, ptr %v141
  %v177 = load <8 x double>, ptr %v142
  %v178 = load <8 x double>, ptr %v143
  %v179 = load <8 x double>, ptr %v144
  %v180 = load <8 x double>, ptr %v145
  %v181 = load <8 x double>, ptr %v146
  store <8 x double> %v174, ptr %v182
  store <8 x double> %v175, ptr %v183
  store <8 x double> %v176, ptr %v184
  store <8 x double> %v177, ptr %v185
  store <8 x double> %v178, ptr %v186
  store <8 x double> %v179, ptr %v187
  store <8 x double> %v180, ptr %v188
  store <8 x double> %v181, ptr %v189
  store i64 %v148, ptr %v190
  %v204 = add i64 %v48, -8
  br label %b191
b191:
  %v193 = load i64, ptr %v190
  %v194 = icmp sge i64 %v193, %v48
  br i1 %v194, label %b192, label %b195
b195:
  %v196 = load <8 x double>, ptr %v182
  %v197 = load <8 x double>, ptr %v183
  %v198 = load <8 x double>, ptr %v184
  %v199 = load <8 x double>, ptr %v185
  %v200 = load <8 x double>, ptr %v186
  %v201 = load <8 x double>, ptr %v187
  %v202 = load <8 x double>, ptr %v188
  %v203 = load <8 x double>, ptr %v189
  %v205 = call i64 @llvm.smin.i64(i64 %v204, i64 %v193)
  %v206 = mul i64 %v205, -1
  %v207 = add i64 %v193, %v206
  %v208 = trunc i64 %v207 to i32
  %v209 = insertelement <1 x i32> poison, i32 %v208, i32 0
  %v210 = shufflevector <1 x i32> %v209, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v212 = icmp sle <8 x i32> %v210, %v211
  %v213 = mul i64 %v205, 8
  %v214 = getelementptr i8, ptr %v4, i64 %v213
  %v215 = load <8 x double>, ptr %v214, align 1
  store <8 x double> %v197, ptr %v182
  store <8 x double> %v198, ptr %v183
  store <8 x double> %v199, ptr %v184
  %v216 = fcmp une <8 x double> %v215, %v215
  %v217 = fcmp olt <8 x double> %v215, %v196
  %v218 = select <8 x i1> %v217, <8 x double> %v215, <8 x double> %v196
  %v219 = select <8 x i1> %v216, <8 x double> %v215, <8 x double> %v218
  %v220 = select <8 x i1> %v212, <8 x double> %v219, <8 x double> %v196
  store <8 x double> %v220, ptr %v185
  store <8 x double> %v201, ptr %v186
  store <8 x double> %v202, ptr %v187
  store <8 x double> %v203, ptr %v188
  %v221 = fcmp ogt <8 x double> %v215, %v200
  %v222 = select <8 x i1> %v221, <8 x double> %v215, <8 x double> %v200
  %v223 = select <8 x i1> %v216, <8 x double> %v215, <8 x double> %v222
  %v224 = select <8 x i1> %v212, <8 x double> %v223, <8 x double> %v200
  store <8 x double> %v224, ptr %v189
  %v225 = add nsw i64 %v193, 8
  store i64 %v225, ptr %v190
  br label %b191
b192:
  %v226 = load <8 x double>, ptr %v182
  %v227 = load <8 x double>, ptr %v183
  %v228 = load <8 x double>, ptr %v184
  %v229 = load <8 x double>, ptr %v185
  %v230 = load <8 x double>, ptr %v186
  %v231 = load <8 x double>, ptr %v187
  %v232 = load <8 x double>, ptr %v188
  %v233 = load <8 x double>, ptr %v189
  %v234 = fcmp une <8 x double> %v229, %v229
  %v235 = fcmp olt <8 x double> %v229, %v227
  %v236 = select <8 x i1> %v235, <8 x double> %v229, <8 x double> %v227
  %v237 = select <8 x i1> %v234, <8 x double> %v229, <8 x double> %v236
  %v238 = fcmp une <8 x double> %v237, %v237
  %v239 = fcmp une <8 x double> %v228, %v228
  %v240 = fcmp olt <8 x double> %v228, %v226
  %v241 = select <8 x i1> %v240, <8 x double> %v228, <8 x double> %v226
  %v242 = select <8 x i1> %v239, <8 x double> %v228, <8 x double> %v241
  %v243 = fcmp olt <8 x double> %v237, %v242
  %v244 = select <8 x i1> %v243, <8 x double> %v237, <8 x double> %v242
  %v245 = select <8 x i1> %v238, <8 x double> %v237, <8 x double> %v244
  %v246 = shufflevector <8 x double> %v245, <8 x double> poison, <8 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6>
  %v247 = fcmp une <8 x double> %v246, %v246
  %v248 = fcmp olt <8 x double> %v246, %v245
  %v249 = select <8 x i1> %v248, <8 x double> %v246, <8 x double> %v245
  %v250 = select <8 x i1> %v247, <8 x double> %v246, <8 x double> %v249
  %v251 = shufflevector <8 x double> %v250, <8 x double> poison, <8 x i32> <i32 2, i32 3, i32 0, i32 1, i32 6, i32 7, i32 4, i32 5>
  %v252 = fcmp une <8 x double> %v251, %v251
  %v253 = fcmp olt <8 x double> %v251, %v250
  %v254 = select <8 x i1> %v253, <8 x double> %v251, <8 x double> %v250
  %v255 = select <8 x i1> %v252, <8 x double> %v251, <8 x double> %v254
  %v256 = shufflevector <8 x double> %v255, <8 x double> poison, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2, i32 3>
  %v257 = fcmp une <8 x double> %v256, %v256
  %v258 = fcmp olt <8 x double> %v256, %v255
  %v259 = select <8 x i1> %v258, <8 x double> %v256, <8 x double> %v255
  %v260 = select <8 x i1> %v257, <8 x double> %v256, <8 x double> %v259
  %v261 = extractelement <8 x double> %v260, i32 0
  %v262 = fcmp une <8 x double> %v233, %v233
  %v263 = fcmp ogt <8 x double> %v233, %v231
  %v264 = select <8 x i1> %v263, <8 x double> %v233, <8 x double> %v231
  %v265 = select <8 x i1> %v262, <8 x double> %v233, <8 x double> %v264
  %v266 = fcmp une <8 x double> %v265, %v265
  %v267 = fcmp une <8 x double> %v232, %v232
  %v268 = fcmp ogt <8 x double> %v232, %v230
  %v269 = select <8 x i1> %v268, <8 x double> %v232, <8 x double> %v230
  %v270 = select <8 x i1> %v267, <8 x double> %v232, <8 x double> %v269
  %v271 = fcmp ogt <8 x double> %v265, %v270
  %v272 = select <8 x i1> %v271, <8 x double> %v265, <8 x double> %v270
  %v273 = select <8 x i1> %v266, <8 x double> %v265, <8 x double> %v272
  %v274 = shufflevector <8 x double> %v273, <8 x double> poison, <8 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6>
  %v275 = fcmp une <8 x double> %v274, %v274
  %v276 = fcmp ogt <8 x double> %v274, %v273
  %v277 = select <8 x i1> %v276, <8 x double> %v274, <8 x double> %v273
  %v278 = select <8 x i1> %v275, <8 x double> %v274, <8 x double> %v277
  %v279 = shufflevector <8 x double> %v278, <8 x double> poison, <8 x i32> <i32 2, i32 3, i32 0, i32 1, i32 6, i32 7, i32 4, i32 5>
  %v280 = fcmp une <8 x double> %v279, %v279
  %v281 = fcmp ogt <8 x double> %v279, %v278
  %v282 = select <8 x i1> %v281, <8 x double> %v279, <8 x double> %v278
  %v283 = select <8 x i1> %v280, <8 x double> %v279, <8 x double> %v282
  %v284 = shufflevector <8 x double> %v283, <8 x double> poison, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2, i32 3>
  %v285 = fcmp une <8 x double> %v284, %v284
  %v286 = fcmp ogt <8 x double> %v284, %v283
  %v287 = select <8 x i1> %v286, <8 x double> %v284, <8 x double> %v283
  %v288 = select <8 x i1> %v285, <8 x double> %v284, <8 x double> %v287
  %v289 = extractelement <8 x double> %v288, i32 0
  %v290 = mul i64 %v20, 8
  %v291 = getelementptr i8, ptr %v8, i64 %v290
  store double %v261, ptr %v291, align 1
  %v292 = getelementptr i8, ptr %v12, i64 %v290
  store double %v289, ptr %v292, align 1
  %v293 = add nsw i64 %v20, 1
  store i64 %v293, ptr %v17
  br label %b18
b19:
  br label %b2
b2:
  %v294 = load i64, ptr %v0
  ret i64 %v294
b295:
  unreachable
}
define internal i64 @task2_line32(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v31 = alloca i64
  %v67 = alloca <8 x i64>
  %v85 = alloca i64
  %v116 = alloca i64
  %v163 = alloca <8 x i64>
  %v177 = alloca i64
  %v207 = alloca i64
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
  %v20 = load double, ptr %v19
  %v21 = getelementptr i8, ptr %v3, i64 72
  %v22 = load double, ptr %v21
  %v23 = getelementptr i8, ptr %v3, i64 80
  %v24 = load double, ptr %v23
  %v25 = getelementptr i8, ptr %v3, i64 88
  %v26 = load double, ptr %v25
  %v27 = getelementptr i8, ptr %v3, i64 96
  %v28 = load double, ptr %v27
  %v29 = add i64 0, %a2
  %v30 = add i64 0, %a3
  store i64 %v29, ptr %v31
  %v41 = insertelement <1 x double> poison, double %v28, i32 0
  %v42 = shufflevector <1 x double> %v41, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v44 = insertelement <1 x double> poison, double %v24, i32 0
  %v45 = shufflevector <1 x double> %v44, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v51 = insertelement <1 x double> poison, double %v26, i32 0
  %v52 = shufflevector <1 x double> %v51, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v72 = insertelement <1 x double> poison, double %v22, i32 0
  %v73 = shufflevector <1 x double> %v72, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v86 = insertelement <1 x ptr> poison, ptr %v85, i32 0
  %v87 = shufflevector <1 x ptr> %v86, <1 x ptr> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v115 = getelementptr i8, ptr %v8, i64 8
  %v117 = insertelement <1 x ptr> poison, ptr %v116, i32 0
  %v118 = shufflevector <1 x ptr> %v117, <1 x ptr> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v146 = insertelement <1 x double> poison, double %v20, i32 0
  %v147 = shufflevector <1 x double> %v146, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v178 = insertelement <1 x ptr> poison, ptr %v177, i32 0
  %v179 = shufflevector <1 x ptr> %v178, <1 x ptr> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v208 = insertelement <1 x ptr> poison, ptr %v207, i32 0
  %v209 = shufflevector <1 x ptr> %v208, <1 x ptr> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b32
b32:
  %v34 = load i64, ptr %v31
  %v35 = icmp sge i64 %v34, %v30
  br i1 %v35, label %b33, label %b36
b36:
  %v37 = sub i64 %v34, 0
  %v38 = mul i64 %v34, 64
  %v39 = getelementptr i8, ptr %v4, i64 %v38
  %v40 = load <8 x double>, ptr %v39, align 1
  %v43 = fsub <8 x double> %v40, %v42
  %v46 = fmul <8 x double> %v43, %v45
  %v47 = call <8 x double> @llvm.floor.v8f64(<8 x double> %v46)
  %v48 = fsub <8 x double> %v46, %v47
  %v49 = fsub <8 x double> %v48, splat (double 0x3FE0000000000000)
  %v50 = call <8 x double> @llvm.fabs.v8f64(<8 x double> %v49)
  %v53 = fcmp olt <8 x double> %v50, %v52
  %v54 = fcmp ogt <8 x double> %v46, splat (double 0x0000000000000000)
  %v55 = and <8 x i1> %v53, %v54
  %v56 = fcmp olt <8 x double> %v46, splat (double 0x4049000000000000)
  %v57 = and <8 x i1> %v55, %v56
  %v58 = fptosi <8 x double> %v47 to <8 x i64>
  %v59 = fcmp ole <8 x double> %v47, splat (double 0xC3E0000000000000)
  %v60 = select <8 x i1> %v59, <8 x i64> splat (i64 -9223372036854775808), <8 x i64> %v58
  %v61 = fcmp oge <8 x double> %v47, splat (double 0x43E0000000000000)
  %v62 = select <8 x i1> %v61, <8 x i64> splat (i64 9223372036854775807), <8 x i64> %v60
  %v63 = fcmp uno <8 x double> %v47, splat (double 0x0000000000000000)
  %v64 = select <8 x i1> %v63, <8 x i64> splat (i64 0), <8 x i64> %v62
  %v65 = xor <8 x i1> %v57, splat (i1 -1)
  %v68 = bitcast <8 x i1> %v65 to i8
  %v69 = icmp ne i8 %v68, 0
  br i1 %v69, label %b70, label %b71
b70:
  %v74 = fdiv <8 x double> %v43, %v73
  %v75 = fmul <8 x double> %v74, splat (double 0x4049000000000000)
  %v76 = fptosi <8 x double> %v75 to <8 x i64>
  %v77 = fcmp ole <8 x double> %v75, splat (double 0xC3E0000000000000)
  %v78 = select <8 x i1> %v77, <8 x i64> splat (i64 -9223372036854775808), <8 x i64> %v76
  %v79 = fcmp oge <8 x double> %v75, splat (double 0x43E0000000000000)
  %v80 = select <8 x i1> %v79, <8 x i64> splat (i64 9223372036854775807), <8 x i64> %v78
  %v81 = fcmp uno <8 x double> %v75, splat (double 0x0000000000000000)
  %v82 = select <8 x i1> %v81, <8 x i64> splat (i64 0), <8 x i64> %v80
  %v83 = call <8 x i64> @llvm.smin.v8i64(<8 x i64> splat (i64 49), <8 x i64> %v82)
  %v84 = call <8 x i64> @llvm.smax.v8i64(<8 x i64> splat (i64 0), <8 x i64> %v83)
  %v88 = mul <8 x i64> %v84, splat (i64 8)
  %v89 = getelementptr i8, ptr %v8, <8 x i64> %v88
  %v90 = select <8 x i1> %v65, <8 x ptr> %v89, <8 x ptr> %v87
  %v91 = extractelement <8 x ptr> %v90, i32 0
  %v92 = extractelement <8 x ptr> %v90, i32 1
  %v93 = extractelement <8 x ptr> %v90, i32 2
  %v94 = extractelement <8 x ptr> %v90, i32 3
  %v95 = extractelement <8 x ptr> %v90, i32 4
  %v96 = extractelement <8 x ptr> %v90, i32 5
  %v97 = extractelement <8 x ptr> %v90, i32 6
  %v98 = extractelement <8 x ptr> %v90, i32 7
  %v99 = load double, ptr %v91, align 1
  %v100 = load double, ptr %v92, align 1
  %v101 = load double, ptr %v93, align 1
  %v102 = load double, ptr %v94, align 1
  %v103 = load double, ptr %v95, align 1
  %v104 = load double, ptr %v96, align 1
  %v105 = load double, ptr %v97, align 1
  %v106 = load double, ptr %v98, align 1
  %v107 = insertelement <8 x double> poison, double %v99, i32 0
  %v108 = insertelement <8 x double> %v107, double %v100, i32 1
  %v109 = insertelement <8 x double> %v108, double %v101, i32 2
  %v110 = insertelement <8 x double> %v109, double %v102, i32 3
  %v111 = insertelement <8 x double> %v110, double %v103, i32 4
  %v112 = insertelement <8 x double> %v111, double %v104, i32 5
  %v113 = insertelement <8 x double> %v112, double %v105, i32 6
  %v114 = insertelement <8 x double> %v113, double %v106, i32 7
  %v119 = getelementptr i8, ptr %v115, <8 x i64> %v88
  %v120 = select <8 x i1> %v65, <8 x ptr> %v119, <8 x ptr> %v118
  %v121 = extractelement <8 x ptr> %v120, i32 0
  %v122 = extractelement <8 x ptr> %v120, i32 1
  %v123 = extractelement <8 x ptr> %v120, i32 2
  %v124 = extractelement <8 x ptr> %v120, i32 3
  %v125 = extractelement <8 x ptr> %v120, i32 4
  %v126 = extractelement <8 x ptr> %v120, i32 5
  %v127 = extractelement <8 x ptr> %v120, i32 6
  %v128 = extractelement <8 x ptr> %v120, i32 7
  %v129 = load double, ptr %v121, align 1
  %v130 = load double, ptr %v122, align 1
  %v131 = load double, ptr %v123, align 1
  %v132 = load double, ptr %v124, align 1
  %v133 = load double, ptr %v125, align 1
  %v134 = load double, ptr %v126, align 1
  %v135 = load double, ptr %v127, align 1
  %v136 = load double, ptr %v128, align 1
  %v137 = insertelement <8 x double> poison, double %v129, i32 0
  %v138 = insertelement <8 x double> %v137, double %v130, i32 1
  %v139 = insertelement <8 x double> %v138, double %v131, i32 2
  %v140 = insertelement <8 x double> %v139, double %v132, i32 3
  %v141 = insertelement <8 x double> %v140, double %v133, i32 4
  %v142 = insertelement <8 x double> %v141, double %v134, i32 5
  %v143 = insertelement <8 x double> %v142, double %v135, i32 6
  %v144 = insertelement <8 x double> %v143, double %v136, i32 7
  %v145 = fcmp oge <8 x double> %v40, %v42
  %v148 = fcmp ole <8 x double> %v40, %v147
  %v149 = and <8 x i1> %v145, %v148
  %v150 = fcmp olt <8 x double> %v40, %v114
  %v151 = zext <8 x i1> %v150 to <8 x i64>
  %v152 = sub <8 x i64> %v84, %v151
  %v153 = fcmp oge <8 x double> %v40, %v144
  %v154 = zext <8 x i1> %v153 to <8 x i64>
  %v155 = add <8 x i64> %v152, %v154
  %v156 = call <8 x i64> @llvm.smin.v8i64(<8 x i64> %v155, <8 x i64> splat (i64 49))
  %v157 = select <8 x i1> %v149, <8 x i64> %v156, <8 x i64> splat (i64 50)
  store <8 x i64> %v157, ptr %v67
  br label %b66
b158:
  br label %b71
b71:
  store <8 x i64> splat (i64 0), ptr %v67
  br label %b66
b66:
  %v159 = load <8 x i64>, ptr %v67
  %v160 = select <8 x i1> %v57, <8 x i64> %v64, <8 x i64> %v159
  %v161 = getelementptr i8, ptr %v12, i64 %v38
  store <8 x i64> %v160, ptr %v161, align 1
  br i1 %v69, label %b164, label %b165
b164:
  %v166 = fdiv <8 x double> %v43, %v73
  %v167 = fmul <8 x double> %v166, splat (double 0x4049000000000000)
  %v168 = fptosi <8 x double> %v167 to <8 x i64>
  %v169 = fcmp ole <8 x double> %v167, splat (double 0xC3E0000000000000)
  %v170 = select <8 x i1> %v169, <8 x i64> splat (i64 -9223372036854775808), <8 x i64> %v168
  %v171 = fcmp oge <8 x double> %v167, splat (double 0x43E0000000000000)
  %v172 = select <8 x i1> %v171, <8 x i64> splat (i64 9223372036854775807), <8 x i64> %v170
  %v173 = fcmp uno <8 x double> %v167, splat (double 0x0000000000000000)
  %v174 = select <8 x i1> %v173, <8 x i64> splat (i64 0), <8 x i64> %v172
  %v175 = call <8 x i64> @llvm.smin.v8i64(<8 x i64> splat (i64 49), <8 x i64> %v174)
  %v176 = call <8 x i64> @llvm.smax.v8i64(<8 x i64> splat (i64 0), <8 x i64> %v175)
  %v180 = mul <8 x i64> %v176, splat (i64 8)
  %v181 = getelementptr i8, ptr %v8, <8 x i64> %v180
  %v182 = select <8 x i1> %v65, <8 x ptr> %v181, <8 x ptr> %v179
  %v183 = extractelement <8 x ptr> %v182, i32 0
  %v184 = extractelement <8 x ptr> %v182, i32 1
  %v185 = extractelement <8 x ptr> %v182, i32 2
  %v186 = extractelement <8 x ptr> %v182, i32 3
  %v187 = extractelement <8 x ptr> %v182, i32 4
  %v188 = extractelement <8 x ptr> %v182, i32 5
  %v189 = extractelement <8 x ptr> %v182, i32 6
  %v190 = extractelement <8 x ptr> %v182, i32 7
  %v191 = load double, ptr %v183, align 1
  %v192 = load double, ptr %v184, align 1
  %v193 = load double, ptr %v185, align 1
  %v194 = load double, ptr %v186, align 1
  %v195 = load double, ptr %v187, align 1
  %v196 = load double, ptr %v188, align 1
  %v197 = load double, ptr %v189, align 1
  %v198 = load double, ptr %v190, align 1
  %v199 = insertelement <8 x double> poison, double %v191, i32 0
  %v200 = insertelement <8 x double> %v199, double %v192, i32 1
  %v201 = insertelement <8 x double> %v200, double %v193, i32 2
  %v202 = insertelement <8 x double> %v201, double %v194, i32 3
  %v203 = insertelement <8 x double> %v202, double %v195, i32 4
  %v204 = insertelement <8 x double> %v203, double %v196, i32 5
  %v205 = insertelement <8 x double> %v204, double %v197, i32 6
  %v206 = insertelement <8 x double> %v205, double %v198, i32 7
  %v210 = getelementptr i8, ptr %v115, <8 x i64> %v180
  %v211 = select <8 x i1> %v65, <8 x ptr> %v210, <8 x ptr> %v209
  %v212 = extractelement <8 x ptr> %v211, i32 0
  %v213 = extractelement <8 x ptr> %v211, i32 1
  %v214 = extractelement <8 x ptr> %v211, i32 2
  %v215 = extractelement <8 x ptr> %v211, i32 3
  %v216 = extractelement <8 x ptr> %v211, i32 4
  %v217 = extractelement <8 x ptr> %v211, i32 5
  %v218 = extractelement <8 x ptr> %v211, i32 6
  %v219 = extractelement <8 x ptr> %v211, i32 7
  %v220 = load double, ptr %v212, align 1
  %v221 = load double, ptr %v213, align 1
  %v222 = load double, ptr %v214, align 1
  %v223 = load double, ptr %v215, align 1
  %v224 = load double, ptr %v216, align 1
  %v225 = load double, ptr %v217, align 1
  %v226 = load double, ptr %v218, align 1
  %v227 = load double, ptr %v219, align 1
  %v228 = insertelement <8 x double> poison, double %v220, i32 0
  %v229 = insertelement <8 x double> %v228, double %v221, i32 1
  %v230 = insertelement <8 x double> %v229, double %v222, i32 2
  %v231 = insertelement <8 x double> %v230, double %v223, i32 3
  %v232 = insertelement <8 x double> %v231, double %v224, i32 4
  %v233 = insertelement <8 x double> %v232, double %v225, i32 5
  %v234 = insertelement <8 x double> %v233, double %v226, i32 6
  %v235 = insertelement <8 x double> %v234, double %v227, i32 7
  %v236 = fcmp oge <8 x double> %v40, %v42
  %v237 = fcmp ole <8 x double> %v40, %v147
  %v238 = and <8 x i1> %v236, %v237
  %v239 = fcmp olt <8 x double> %v40, %v206
  %v240 = zext <8 x i1> %v239 to <8 x i64>
  %v241 = sub <8 x i64> %v176, %v240
  %v242 = fcmp oge <8 x double> %v40, %v235
  %v243 = zext <8 x i1> %v242 to <8 x i64>
  %v244 = add <8 x i64> %v241, %v243
  %v245 = call <8 x i64> @llvm.smin.v8i64(<8 x i64> %v244, <8 x i64> splat (i64 49))
  %v246 = select <8 x i1> %v238, <8 x i64> %v245, <8 x i64> splat (i64 50)
  store <8 x i64> %v246, ptr %v163
  br label %b162
b247:
  br label %b165
b165:
  store <8 x i64> splat (i64 0), ptr %v163
  br label %b162
b162:
  %v248 = load <8 x i64>, ptr %v163
  %v249 = select <8 x i1> %v57, <8 x i64> %v64, <8 x i64> %v248
  %v250 = getelementptr i8, ptr %v16, i64 %v38
  store <8 x i64> %v249, ptr %v250, align 1
  %v251 = add nsw i64 %v34, 1
  store i64 %v251, ptr %v31
  br label %b32
b33:
  br label %b2
b2:
  %v252 = load i64, ptr %v0
  ret i64 %v252
b253:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
